"""A process's own memory, on Linux. As a script it runs a command of herbscope, then prints its peak."""

import re
from pathlib import Path

from herbscope.cli.main import main


def megabytes(field: str) -> int:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) * 1024 // 10**6 if found else 0


if __name__ == "__main__":
    status = main()
    print(megabytes("VmHWM"))
    raise SystemExit(status)
