### The terminal's screen, around a game's own view.

status-listening = hört zu
status-typed = getippt
status-replay = Vorführung
microphone-gone = DAS MIKROFON IST WEG
paused = PAUSE
eyes-only = NUR FÜR { $player }
heard = Gehört
referee = Schiri
seconds = { $seconds } s
progress = { $score } von { $target }
score = Spielstand: { $scores }

## Keys

space = Leertaste
hint-say = Sagen
    .key = Eingabe
hint-wait = Abwarten
    .key = ...
hint-keys = Befehlstasten
    .key = Tab
hint-type = Tippen
    .key = Tab
hint-more = Mehr
    .key = .
hint-less = Weniger
    .key = .
hint-skip = Auslassen
    .key = Eingabe
hint-cancel = Abbrechen
    .key = Esc
hint-quit = Beenden
    .key = Strg-C

## Filling in a command

several = (mehrere, mit Kommas)
give-exactly = Gib { $most } an, nicht { $given }.
give-between = Gib { $least } bis { $most } an, nicht { $given }.
not-a-number = { $typed } ist keine Zahl.
fits-several = { $typed } passt auf mehrere davon.
fits-none = { $typed } passt auf nichts davon.
