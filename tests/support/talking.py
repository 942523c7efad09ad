"""Talk that reaches a host in passes, as from an engine that hears perfectly."""

from voice_referee.hearing.words import Heard, Word

WORD_SECONDS = 0.3
GAP_SECONDS = 0.4
SETTLING = 0.5
PAST_TYPED_WORDS = 10_000.0


def talk(table, text):
    """`_` is a short silence. Words stay tentative for a moment, or until a silence."""
    host, tentative = table.host, []
    host.now = max(host.now, PAST_TYPED_WORDS)
    for each in text.split():
        start, speaking = host.now, each != "_"
        host.tick(WORD_SECONDS if speaking else GAP_SECONDS)
        tentative += [Word(each, start, host.now)] if speaking else []
        count = sum(not speaking or word.end < host.now - SETTLING for word in tentative)
        committed, tentative = tentative[:count], tentative[count:]
        host.hear(Heard(tuple(committed), tuple(tentative), host.now, speaking))
        host.settle()
