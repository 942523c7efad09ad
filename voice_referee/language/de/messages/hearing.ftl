### Choosing a recogniser, and how well it hears.

no-engine = die Spracherkennung { $name } gibt es nicht; wähle { OR($engines) }
model-needs-vosk = --model nennt ein Vosk-Modell und braucht deshalb --engine vosk

## What would help, by what hinders

advice-distance = Stellt mich näher zu euch.
advice-closer-to = Stellt mich näher zu { $player }.
advice-noise = Hier ist es laut. Macht die Musik leiser, oder stellt mich näher heran.
advice-clipping = Das Mikrofon ist zu laut. Stellt es leiser.
advice-faintness = Das Mikrofon ist zu leise. Stellt es lauter.
advice-speak-clearly = Sprecht langsam und deutlich.
or-a-phone = { $advice } Oder erzählt in ein Handy: Das geht unter Mehr, dann Handys.
hard-to-hear = Mir entgehen Wörter. { $advice }

## A trial of one sentence

say-this = Sag vom entferntesten Platz aus: „Wir hatten gerade den Anker geworfen, als ein Affe an Bord sprang.“
trial-good = Ich höre euch gut.
trial-fair = Zum Spielen reicht es, aber manche Wörter entgehen mir. { $advice }
trial-poor = Mir entgehen viele Wörter. { $advice }
trial-no-words = Ich habe kein Wort gehört. Stellt das Mikrofon lauter oder mich näher zu euch.

## Vosk's models

no-vosk-model = das Vosk-Modell { $name } gibt es nicht: Gib einen entpackten Ordner an oder seinen Namen in models/
not-a-vosk-model = Vosk kann { $folder } nicht laden: Es ist kein vollständiges Vosk-Modell
downloading-vosk = { $name } wird heruntergeladen (nur einmal) ...
vosk-refused = das Vosk-Modell lässt sich nicht herunterladen: Der Server hat abgelehnt; { vosk-advice }
vosk-offline = das Vosk-Modell lässt sich nicht herunterladen: keine Netzverbindung; { vosk-advice }
vosk-not-whole = das Vosk-Modell lässt sich nicht herunterladen: Es kam nicht vollständig an; { vosk-advice }
vosk-advice = versuch es noch einmal oder entpacke { $address } nach models/
