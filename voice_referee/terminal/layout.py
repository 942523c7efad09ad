"""The parts of the terminal screen around a game's own view."""

import math
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.style import Style
from rich.table import Table
from rich.text import Text

from voice_referee.host.outputs import Countdown, Say, Snapshot
from voice_referee.language.messages import worded
from voice_referee.rules.actions import Action, Argument
from voice_referee.terminal.form import is_numbered
from voice_referee.terminal.widgets import ACCENT, BAD, FAINT, GOOD, Flow, LastLines, bold, plain

HURRY_SECONDS = 10
LIT = Style(color=GOOD, bold=True, reverse=True)
LINE_COLOURS = {"foul": BAD, "refused": BAD, "doubt": ACCENT, "warning": ACCENT, "reward": GOOD, "win": GOOD}


def heading(title: str, snapshot: Snapshot, status: str) -> RenderableType:
    if snapshot.microphone_lost:
        note = _banner(worded("terminal.microphone-gone"), BAD)
    elif snapshot.paused:
        note = _banner(worded("terminal.paused"), ACCENT)
    elif snapshot.viewer:
        note = _banner(worded("terminal.eyes-only", player=snapshot.viewer.upper()), "magenta")
    else:
        note = plain(status, FAINT)
    bar = Table.grid(expand=True)
    bar.add_column(no_wrap=True)
    bar.add_column(justify="right", no_wrap=True)
    bar.add_row(plain(f" {title} ", Style(bold=True, reverse=True)), Text.assemble(note))
    return Group(bar, plain(snapshot.question.text if snapshot.question else snapshot.prompt, bold(ACCENT)))


def _banner(text: str, colour: str) -> Text:
    return plain(f" {text} ", Style(color=colour, reverse=True))


def commentary(snapshot: Snapshot, lines: Sequence[Say]) -> RenderableType:
    """The timer, what the referee hears, and what it has just said."""
    caption = Text(" ").join(
        plain(part.text, LIT if part.lit else FAINT if part.tentative else "") for part in snapshot.caption
    )
    said = Text(" ").join(plain(line.text, LINE_COLOURS.get(line.sound or "", "")) for line in lines)
    rows = Table.grid(padding=(0, 1), expand=True)
    rows.add_column(style=FAINT, min_width=9, justify="right", no_wrap=True)
    rows.add_column(ratio=1)
    if snapshot.timer:
        rows.add_row(plain(snapshot.timer.label), _sand(snapshot.timer))
    rows.add_row(worded("terminal.heard"), LastLines(caption, 2))
    rows.add_row(worded("terminal.referee"), LastLines(said, 3))
    return rows


def _sand(timer: Countdown) -> RenderableType:
    colour = FAINT if not timer.running else BAD if timer.left <= HURRY_SECONDS else ACCENT
    row = Table.grid(padding=(0, 1), expand=True)
    row.add_column(width=5, justify="right")
    row.add_column(ratio=1)
    row.add_row(
        plain(worded("terminal.seconds", seconds=math.ceil(timer.left)), bold(colour)),
        ProgressBar(timer.seconds, timer.left, complete_style=colour, finished_style=colour),
    )
    return row


def key_hint(key: str, label: str) -> Text:
    return Text.assemble(
        plain(worded("terminal.space") if key == " " else key, bold("cyan")), " ", plain(label)
    )


def own_hint(name: str) -> Text:
    """For a key of the screen itself."""
    return key_hint(worded(f"terminal.hint-{name}.key"), worded(f"terminal.hint-{name}"))


def keys(actions: Sequence[Action], own_keys: Sequence[str]) -> RenderableType:
    offered = [key_hint(action.key, action.label) for action in actions if action.key]
    return Flow([*offered, *map(own_hint, own_keys)])


def choices(argument: Argument) -> RenderableType:
    if is_numbered(argument):
        listed = [key_hint(str(place), choice.label) for place, choice in enumerate(argument.choices, 1)]
    else:
        listed = [plain(choice.label, bold("cyan")) for choice in argument.choices]
    several = [plain(worded("terminal.several"), FAINT)] if argument.most > 1 else []
    optional = [own_hint("skip")] if argument.least == 0 else []
    return Flow([*listed, *several, *optional, own_hint("cancel")])
