import sys

from herbscope.cli.main import main

sys.exit(main())
