"""`python -m voice_referee`."""

import sys

from voice_referee.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
