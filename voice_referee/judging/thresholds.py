"""Where the referee draws its lines. Most are probabilities, and all were chosen on the tuning cases."""

REVEAL = 0.65
"""A due card flips at once."""

NEAR_MISS = 0.08
"""Words sounded like the due card's term: listen again."""

PLAUSIBLE = 0.25
"""Looking back, a card counts as told even if that prevents no foul."""

IN_HINDSIGHT = 0.06
"""Looking back, a card counts as told if that prevents a foul."""

IN_HINDSIGHT_BY_EAR = 0.035
"""The same in speech, where little may be left of a term that was misheard."""

SHORT_PILE = 8
"""Each card is a chance of a false foul, so in a longer pile the bars above sink in proportion."""

ON_REQUEST = 0.05
"""The storyteller asks for the reveal, and the last words will do."""

SUSPICION = 0.25
"""A card may have been named out of turn: listen again."""

CLEAR_NAMING = 0.5
"""A card was more likely named out of turn than not."""

NAMING_THE_NEXT = 0.35
"""The same for the card after the due one, which is by far the likeliest to come too soon."""

SURE_NAMING = 0.75
"""Below this, a foul is put to the table."""

UNLISTED_NAMING = 0.7
"""The most that a guessed or unlisted word counts as a naming, so that such a foul is always a question."""

SURE_ODDS, SURE_ODDS_BY_EAR = 2.0, 2.5
"""Looking back, evidence within this factor of its bar is put to the table."""
