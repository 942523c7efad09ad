### What is printed around a game.

loading = Die Sprachmodelle werden vorbereitet.
meanwhile = { $progress } Solange frage ich vor jedem Fehler nach.
table-at = Der Spieltisch ist unter { $url } (Strg-C beendet den Abend)
saved = Das Spiel ist gespeichert. Weiter geht es mit: voice-referee play --resume
# $what is in the accusative.
not-saved = Ich konnte { $what } nicht speichern ({ $reason })

## Demos

demo-at = Die Vorführung läuft unter { $url }
no-browser = Es hat sich kein Browser gemeldet, also läuft sie hier.
no-such-demo = Für { $name } gibt es keine Vorführung. Zur Wahl stehen: { $demos }.
