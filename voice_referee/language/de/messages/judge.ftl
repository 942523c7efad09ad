### `voice-referee judge`, and the Python interface under it.

listening = Ich höre zu ...
microphone-gone = das Mikrofon ist weg: Schließ es wieder an
microphone-back = das Mikrofon ist wieder da
reveal = { $card }: „{ $term }“
timed-reveal = { reveal } bei { NUMBER($at, minimumFractionDigits: 1) } s

## Verdicts

flawless = Fehlerfrei.
mistake-forgotten = Fehler: Die Karte { $card } wurde nicht erzählt.
mistake-out_of_order = Fehler: „{ $term }“ kam, als die Karte { $card } dran war.
mistake-removed_card = Fehler: „{ $term }“ nennt eine entfernte Karte; dran war die Karte { $card }.
mistake-wrong_term = Fehler: Bloßes Raten ist keine Geschichte; dran war die Karte { $card }.
close-call = (Das war knapp: Im Spiel würde die Runde entscheiden.)

## Bad input

no-pile = nenne die Karten mit --pile, etwa --pile Ratte,Krake,Papagei
empty-pile = der Stapel ist leer
cards-as-string = der Stapel und die entfernten Karten müssen Listen von Karten sein, nicht eine Zeichenkette
too-many-cards = es sind { NUMBER($count, useGrouping: 1) } Karten; erlaubt sind { $most }
name-too-long = ein Kartenname ist länger als die erlaubten { $most } Zeichen
text-too-long = der Text hat { NUMBER($length, useGrouping: 1) } Zeichen; erlaubt sind { NUMBER($most, useGrouping: 1) }

## --batch

batch-with-pile = bei --batch bringt jeder Fall seinen Stapel und seine entfernten Karten selbst mit
unreadable = { $path } lässt sich nicht lesen: { $reason }
not-text = { $path } ist kein UTF-8-Text mit einem JSON-Fall pro Zeile
no-cases = { $path } enthält keine Fälle
line-too-long = { $path }, Zeile { $line }: länger als die erlaubten { NUMBER($most, useGrouping: 1) } Zeichen
bad-case = { $fault }
text-or-audio = ein Fall braucht entweder das Feld text oder das Feld audio
