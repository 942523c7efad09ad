"""The real `voice-referee` command, with its table open in a browser."""

import re
import signal
import subprocess

from tests.support.browser import LAPTOP, Visitor
from tests.support.command import COMMAND


def start_command(browser, env, *words):
    process = subprocess.Popen(
        [*COMMAND, "--no-browser", "--port", "0", "--players", "Aaron,Silke", *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=env,
    )
    return process, Visitor(browser, re.search(r"http://\S+", process.stdout.readline()).group(), LAPTOP)


def interrupt(process):
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate(timeout=120)
    assert process.returncode == 130
    return errors.splitlines()
