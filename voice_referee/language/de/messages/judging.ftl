scorer-unfit = die Bewertung wurde mit einem anderen Modell oder anderen Merkmalen angelernt: Lerne sie neu an

## Why two cards could be confused

shared-word = „{ $word }“ benennt beide
nested-name = in „{ $outer }“ steckt „{ $inner }“
sound-alike = sie klingen ähnlich
one-sound-apart = sie unterscheiden sich in nur einem Laut, und das geht im Lärm unter
synonyms = sie können dasselbe bedeuten
kind-of = { $kind } ist eine Art { $broader }
mean-alike = sie bedeuten fast dasselbe

## Why words do or do not tell a card

nothing-near = nichts kommt der Karte nahe
is-name = es ist der Name der Karte
is-term = es ist einer der Begriffe der Karte
is-hint = es ist einer der Hinweise der Karte
is-near = es kommt der Karte in der Bedeutung nahe
