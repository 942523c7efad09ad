"""Which microphone or speaker to use. The table can change its mind while they are in use."""

import json
import subprocess
import sys
from dataclasses import dataclass

from voice_referee.audio import devices
from voice_referee.errors import RefereeError

LISTING_SECONDS = 20.0


@dataclass
class DeviceChoice:
    name_part: str | None = None
    """None is the system's default."""

    def change(self, name_part: str | None) -> None:
        devices.mark_outdated()  # First, so that the name is not looked for in the old list.
        self.name_part = name_part


def names_now() -> dict[devices.Kind, list[str]]:
    """What is plugged in at this moment. A scan would interrupt the microphone, so a child process looks."""
    command = [sys.executable, "-P", "-m", "voice_referee.audio.choice"]
    try:
        child = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=LISTING_SECONDS, check=True
        )
    except subprocess.SubprocessError as error:
        raise RefereeError("audio.cannot-list") from error
    return dict(json.loads(child.stdout))


if __name__ == "__main__":
    print(json.dumps({kind: [device.name for device in devices.listed(kind)] for kind in devices.DIRECTIONS}))
