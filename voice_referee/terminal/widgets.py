"""Pieces that every game's screen is made of. Text goes in as `Text`, so it is never read as markup."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.panel import Panel
from rich.style import Style, StyleType
from rich.table import Table
from rich.text import Text

from voice_referee.host.outputs import Snapshot
from voice_referee.language.messages import worded
from voice_referee.terminal.text import of_known_width, one_line

ACCENT = "yellow"
GOOD = "green"
BAD = "red"
FAINT = "dim"
MOST_DOTS = 12

NameOf = Callable[[str], str]
"""A card's name from its id."""


def plain(text: object, style: StyleType = "") -> Text:
    return Text(of_known_width(one_line(str(text))), style)


def bold(style: str) -> Style:
    return Style.parse(style) + Style(bold=True)


def titled(title: str, content: RenderableType, colour: str = FAINT) -> Panel:
    return Panel(
        content, box.ROUNDED, title=plain(title, Style(dim=False)), title_align="left", border_style=colour
    )


def card(name: str, colour: str, note: str = "") -> Panel:
    face = plain(name, "bold")
    face.justify = "center"
    width = max(cell_len(face.plain), cell_len(note) + 2) + 4
    return Panel(face, box.ROUNDED, subtitle=plain(note) or None, border_style=colour, width=width)


def side_by_side(*parts: RenderableType) -> Table:
    row = Table.grid(padding=(0, 1))
    row.add_row(*parts)
    return row


def equal_columns(*parts: RenderableType) -> Table:
    row = Table.grid(padding=(0, 1), expand=True)
    for _ in parts:
        row.add_column(ratio=1)
    row.add_row(*parts)
    return row


def player_name(snapshot: Snapshot, player: str) -> Text:
    if player in snapshot.winners:
        return plain(f"★ {player}", bold(GOOD))
    if player == snapshot.turn:
        return plain(f"▸ {player}", bold(ACCENT))
    return plain(f"  {player}")


def progress(score: int, target: int) -> Text:
    if target > MOST_DOTS:
        return plain(worded("terminal.progress", score=score, target=target), ACCENT)
    return Text.assemble(("●" * score, ACCENT), ("○" * (target - score), FAINT))


@dataclass(frozen=True)
class Flow:
    """Short items in lines, which break only between items."""

    items: Iterable[Text]
    gap: int = 2

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        line = Text()
        for item in self.items:
            if line and line.cell_len + self.gap + item.cell_len > options.max_width:
                yield line
                line = Text()
            line = Text.assemble(line, " " * self.gap if line else "", item)
        if line:
            yield line


@dataclass(frozen=True)
class LastLines:
    """The end of a text, at a fixed height so that the screen does not jump."""

    text: Text
    height: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = list(self.text.wrap(console, options.max_width))[-self.height :]
        yield from lines + [Text()] * (self.height - len(lines))
