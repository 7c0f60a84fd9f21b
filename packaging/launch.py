"""What the installed programs run."""

import multiprocessing
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.stderr is None:  # A program without a console has no streams, and libraries write to them all the same.
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    multiprocessing.freeze_support()

    from herbscope.cli.main import main

    sys.exit(main())
