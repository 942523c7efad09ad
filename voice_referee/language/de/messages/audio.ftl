### Sound devices and audio files. A $cause is one line from the system, a library or another message.

## Devices. $kind is microphone or speaker. Names come in quotes.

cannot-list = Die Audiogeräte lassen sich nicht auflisten: Starte voice-referee doctor.
no-portaudio = die Bibliothek PortAudio fehlt: Installiere sie (Debian, Ubuntu: sudo apt install libportaudio2)
does-not-start = das Audiosystem startet nicht ({ $cause }): Starte es neu oder melde dich neu an
scan-failed = { $cause }
no-device =
    { $kind ->
        [speaker] kein Lautsprecher gefunden: Schließ einen an oder schalte ihn in den Toneinstellungen ein
       *[microphone] kein Mikrofon gefunden: Schließ eines an oder schalte es in den Toneinstellungen ein
    }
unknown-name =
    { $kind ->
        [speaker] kein Lautsprecher hat { $part } im Namen; zur Wahl: { $names }
       *[microphone] kein Mikrofon hat { $part } im Namen; zur Wahl: { $names }
    }
ambiguous-name =
    { $kind ->
        [speaker] mehrere Lautsprecher haben { $part } im Namen; zur Wahl: { $names }
       *[microphone] mehrere Mikrofone haben { $part } im Namen; zur Wahl: { $names }
    }
cannot-open =
    { $kind ->
        [speaker] der Lautsprecher { $name } lässt sich nicht öffnen ({ $cause }): Schließ Programme, die ihn nutzen, oder wähle einen anderen
       *[microphone] das Mikrofon { $name } lässt sich nicht öffnen ({ $cause }): Schließ Programme, die es nutzen, oder wähle ein anderes
    }
microphone-denied = das Mikrofon { $name } lässt sich nicht öffnen ({ $cause }): Erlaube Desktop-Apps in den Datenschutzeinstellungen den Zugriff, oder wähle ein anderes
muted = das Mikrofon liefert nur Stille: Heb die Stummschaltung auf und erlaube diesem Terminal in den Datenschutzeinstellungen den Zugriff
cannot-be-heard = der Schiri ist nicht zu hören: { $cause }
speaker-stalled = der Lautsprecher nimmt keinen Ton mehr an
speaker-hangs = der Schiri ist nicht zu hören: Der Lautsprecher antwortet nicht

## Levels

distorted = der Ton ist verzerrt: Stell den Eingang leiser oder setz dich weiter weg
faint = deine Stimme ist leise: Stell den Eingang lauter, setz dich näher heran oder wähle mit --mic ein anderes Mikrofon
drowned = deine Stimme hebt sich kaum vom Raum ab: Mach die Musik leiser oder setz dich näher heran

## Files and pipes

cannot-read = { $path } lässt sich nicht lesen: { $cause }
cannot-read-pipe = der Ton auf der Standardeingabe lässt sich nicht lesen: { $cause }
folder = { $path } ist ein Ordner, keine Audiodatei
empty = { $path } ist leer
unknown-format = { $path } ist keine Audiodatei (WAV, FLAC, MP3, Ogg, M4A) oder abgeschnitten
no-audio = { $path } ist keine Audiodatei oder enthält keinen Ton
cut-off = { $path } ist abgeschnitten: Das Ende fehlt
damaged = { $path } ist beschädigt oder abgeschnitten: Der Ton lässt sich nicht lesen
cannot-write = { $path } lässt sich nicht schreiben: { $cause }
unknown-extension = { $path } lässt sich nicht schreiben: Der Name braucht eine der Endungen { $extensions }
