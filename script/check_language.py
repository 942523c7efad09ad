#!/usr/bin/env python3
"""Names the files, messages and entries that a language lacks. Run it with the Python in `.venv`."""

import argparse
import sys

from voice_referee.language.completeness import lacking

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", help="the name of its folder in voice_referee/language")
    lines = list(lacking(parser.parse_args().code))
    print(*lines or ["Nothing is lacking."], sep="\n")
    sys.exit(bool(lines))
