"""python -m benchmarks.fit meaning|sound"""

import argparse

from benchmarks.cases import add_folder_options
from benchmarks.fit import meaning, sound

parser = argparse.ArgumentParser(description="Fit the referee's learned parts on the tuning cases.")
parser.add_argument("part", choices=("meaning", "sound"))
add_folder_options(parser)
args = parser.parse_args()
if args.part == "meaning":
    meaning.main()
else:
    sound.main(args.corpus)
