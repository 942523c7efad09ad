"""Finding the first card that was named out of turn."""

from collections.abc import Collection, Sequence

from voice_referee.cards.model import Card
from voice_referee.judging import thresholds
from voice_referee.judging.scoring.evidence import Evidence
from voice_referee.language.sounds import sound_alike

NO_GAP_SECONDS, NEXT_WORD_SECONDS = 0.12, 0.25
SAME_TERM = 0.8


def first_offence(
    evidence: Sequence[Evidence], due: Sequence[str], removed: Collection[str], checked_until: float
) -> Evidence | None:
    """After `checked_until`, only the quick hearing has been over the words, and a suspicion is enough."""
    forbidden = {*due[1:], *removed}
    for each in evidence:
        clear = thresholds.NAMING_THE_NEXT if each.card in due[1:2] else thresholds.CLEAR_NAMING
        is_checked = each.end <= checked_until
        least = clear if is_checked else thresholds.SUSPICION
        if each.card in forbidden and each.names >= least:
            allowed = (other for other in evidence if other.card not in forbidden)
            if not any(_explains(other, each, due[0], is_checked) for other in allowed):
                return each
    return None


def is_rest_of(word: Evidence, told: Evidence, card: Card) -> bool:
    """Whether a word belongs to the term that has just told the card, as "books" does in "squeeze books"."""
    if word.is_part_of(told):
        return True
    if abs(word.start - told.end) >= NEXT_WORD_SECONDS:
        return False
    whole = f"{told.term} {word.term}"
    return any(
        sound_alike(term, whole) >= max(SAME_TERM, sound_alike(term, told.term))
        for term in (card.name, *card.terms)
    )


def _explains(other: Evidence, offence: Evidence, due: str, is_checked: bool) -> bool:
    """Words that also fit the due card, or one already told, are taken for that card."""
    if other.card != due or not is_checked or offence.names >= thresholds.SURE_NAMING:
        return other.tells >= thresholds.REVEAL and offence.is_part_of(other)
    # An unsure word that runs straight into the due card's term only describes it: "one manky onion".
    describes = other.tells >= thresholds.REVEAL and abs(other.start - offence.end) < NO_GAP_SECONDS
    return describes or (other.tells >= thresholds.ON_REQUEST and offence.is_part_of(other))
