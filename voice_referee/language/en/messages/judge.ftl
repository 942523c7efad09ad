### `voice-referee judge`, and the Python interface under it.

listening = Listening...
microphone-gone = the microphone is gone: plug it in again
microphone-back = the microphone is back
reveal = { $card }: "{ $term }"
timed-reveal = { reveal } at { NUMBER($at, minimumFractionDigits: 1) } s

## Verdicts

flawless = Flawless.
mistake-forgotten = Mistake: { $card } was never told.
mistake-out_of_order = Mistake: "{ $term }" came while { $card } was due.
mistake-removed_card = Mistake: "{ $term }" names a removed card; { $card } was due.
mistake-wrong_term = Mistake: a list of guesses is no story; { $card } was due.
close-call = (A close call: in a game, the table would decide.)

## Bad input

no-pile = name the cards with --pile, such as --pile rat,kraken,parrot
empty-pile = the pile is empty
cards-as-string = the pile and the removed cards must be lists of cards, not one string
too-many-cards = there are { NUMBER($count, useGrouping: 1) } cards; the limit is { $most }
name-too-long = a card's name is longer than the limit of { $most } characters
text-too-long = the text has { NUMBER($length, useGrouping: 1) } characters; the limit is { NUMBER($most, useGrouping: 1) }

## --batch

batch-with-pile = with --batch, each case brings its own pile and removed cards
unreadable = cannot read { $path }: { $reason }
not-text = { $path } is not UTF-8 text with one JSON case a line
no-cases = { $path } holds no cases
line-too-long = { $path }, line { $line }: longer than the limit of { NUMBER($most, useGrouping: 1) } characters
bad-case = { $fault }
text-or-audio = a case needs either text or audio
