"""The parts of the terminal screen around a game's own view."""

import math
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from voice_referee.host.outputs import Countdown, Say, Snapshot
from voice_referee.rules.actions import Action, Argument
from voice_referee.terminal.form import is_numbered
from voice_referee.terminal.widgets import ACCENT, BAD, FAINT, GOOD, Flow, LastLines, plain

HURRY_SECONDS = 10
LINE_COLOURS = {"foul": BAD, "refused": BAD, "doubt": ACCENT, "warning": ACCENT, "reward": GOOD, "win": GOOD}


def heading(title: str, snapshot: Snapshot, status: str) -> RenderableType:
    if snapshot.microphone_lost:
        note = plain(" THE MICROPHONE IS GONE ", f"reverse {BAD}")
    elif snapshot.paused:
        note = plain(" PAUSED ", f"reverse {ACCENT}")
    elif snapshot.viewer:
        note = plain(f" FOR {snapshot.viewer.upper()}'S EYES ONLY ", "reverse magenta")
    else:
        note = plain(status, FAINT)
    bar = Table.grid(expand=True)
    bar.add_column(no_wrap=True)
    bar.add_column(justify="right", no_wrap=True)
    bar.add_row(plain(f" {title} ", "bold reverse"), Text.assemble(note))
    return Group(
        bar, plain(snapshot.question.text if snapshot.question else snapshot.prompt, f"bold {ACCENT}")
    )


def commentary(snapshot: Snapshot, lines: Sequence[Say]) -> RenderableType:
    """The timer, what the referee hears, and what it has just said."""
    caption = Text(" ").join(
        plain(part.text, f"bold reverse {GOOD}" if part.lit else FAINT if part.tentative else "")
        for part in snapshot.caption
    )
    said = Text(" ").join(plain(line.text, LINE_COLOURS.get(line.sound or "", "")) for line in lines)
    rows = Table.grid(padding=(0, 1), expand=True)
    rows.add_column(style=FAINT, min_width=9, justify="right", no_wrap=True)
    rows.add_column(ratio=1)
    if snapshot.timer:
        rows.add_row(plain(snapshot.timer.label), _sand(snapshot.timer))
    rows.add_row("Heard", LastLines(caption, 2))
    rows.add_row("Referee", LastLines(said, 3))
    return rows


def _sand(timer: Countdown) -> RenderableType:
    colour = FAINT if not timer.running else BAD if timer.left <= HURRY_SECONDS else ACCENT
    row = Table.grid(padding=(0, 1), expand=True)
    row.add_column(width=5, justify="right")
    row.add_column(ratio=1)
    row.add_row(
        plain(f"{math.ceil(timer.left)} s", f"bold {colour}"),
        ProgressBar(timer.seconds, timer.left, complete_style=colour, finished_style=colour),
    )
    return row


def key_hint(key: str, label: str) -> Text:
    return Text.assemble(plain("Space" if key == " " else key, "bold cyan"), " ", plain(label))


def keys(actions: Sequence[Action], own_keys: dict[str, str]) -> RenderableType:
    offered = [(action.key, action.label) for action in actions if action.key]
    return Flow([key_hint(key, label) for key, label in (*offered, *own_keys.items())])


def choices(argument: Argument) -> RenderableType:
    if is_numbered(argument):
        listed = [key_hint(str(place), choice.label) for place, choice in enumerate(argument.choices, 1)]
    else:
        listed = [plain(choice.label, "bold cyan") for choice in argument.choices]
    several = [plain("(several, with commas)", FAINT)] if argument.most > 1 else []
    optional = [key_hint("Enter", "Skip")] if argument.least == 0 else []
    return Flow([*listed, *several, *optional, key_hint("Esc", "Cancel")])
