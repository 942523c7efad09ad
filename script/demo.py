#!/usr/bin/env python3
"""Sets everything up and runs the demo. Arguments are passed on to `voice-referee demo`."""

import os
import sys

from bootstrap import (
    PROGRAMS,
    TO_PLAY,
    check_python,
    hand_over,
    install_project,
    install_system_packages,
    tell,
)

if __name__ == "__main__":
    check_python()
    if not install_system_packages(TO_PLAY):
        tell("The demo goes on without sound.")
    install_project()
    status = hand_over("-m", "voice_referee", "demo", *sys.argv[1:])
    if status == 0:
        tell(f"To play a game of your own, run {os.path.relpath(PROGRAMS / 'voice-referee')}")
    sys.exit(status)
