"""Runs `voice-referee` as users do."""

import json
import subprocess
import sys

COMMAND = (sys.executable, "-m", "voice_referee")
PATIENCE_SECONDS = 900


def run(*words, command=COMMAND, typed="", **options):
    return subprocess.run(
        [*command, *words],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
        **options,
    )


def events_of(*words, **options):
    done = run(*words, **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def named(events, name):
    return [event for event in events if event["event"] == name]
