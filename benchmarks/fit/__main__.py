"""python -m benchmarks.fit PART"""

import argparse

from benchmarks.cases import add_folder_options
from benchmarks.fit import answers, breaks, commands, heckling, meaning, remarks, sound, voices, weaves

parser = argparse.ArgumentParser(description="Fit the referee's learned parts on the tuning cases.")
parser.add_argument(
    "part",
    choices=("answers", "breaks", "commands", "heckling", "meaning", "remarks", "sound", "voices", "weaves"),
)
add_folder_options(parser)
args = parser.parse_args()
if args.part == "meaning":
    meaning.main(args.shared)
elif args.part == "answers":
    answers.main()
elif args.part == "breaks":
    breaks.main(args.shared)
elif args.part == "remarks":
    remarks.main(args.shared)
elif args.part == "weaves":
    weaves.main()
elif args.part == "commands":
    commands.main()
elif args.part == "voices":
    voices.main(args.shared)
elif args.part == "heckling":
    heckling.main(args.corpus, args.shared)
else:
    sound.main(args.corpus)
