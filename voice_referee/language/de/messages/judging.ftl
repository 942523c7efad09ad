scorer-unfit = the scorer was fitted on another model or other features: fit it again

## Why two cards could be confused

shared-word = "{ $word }" names both
nested-name = "{ $outer }" has "{ $inner }" in it
sound-alike = they sound alike
one-sound-apart = they differ in one sound, which matters in a loud room
synonyms = they can mean the same
kind-of = { $kind } is a kind of { $broader }
mean-alike = they are close in meaning

## Why words do or do not tell a card

nothing-near = nothing comes near the card
is-name = it is the card's name
is-term = it is one of the card's terms
is-hint = it is one of the card's hints
is-near = it is near the card in meaning
