### `voice-referee doctor`.

summary =
    { $failures ->
        [0] Alles in Ordnung.
       *[other] Zu beheben: { $failures }.
    }

## The first two columns, of up to 4 and 11 letters

passed = gut
failed = NEIN
check-devices = Geräte
check-voice = Stimme
check-speaker = Tonausgabe
check-recogniser = Erkennung
check-matching = Bedeutung
check-microphone = Mikrofon
check-hearing = Gehör
check-clarity = Klarheit

## Devices and the voice

devices = Mikrofone: { $microphones }, Lautsprecher: { $speakers }
device-microphone =
    { $default ->
        [yes] Mikrofon: { $name } (Vorgabe)
       *[no] Mikrofon: { $name }
    }
device-speaker =
    { $default ->
        [yes] Lautsprecher: { $name } (Vorgabe)
       *[no] Lautsprecher: { $name }
    }
greeting = Hier spricht euer Schiri.
speaks =
    { $natural ->
        [yes] Piper spricht
       *[no] die Systemstimme spricht
    }
played = abgespielt; war nichts zu hören, stell lauter oder wähle mit --speaker einen anderen Lautsprecher
speaker-problem = { $problem }

## The models

ready = { $engine } ist bereit
fetch-careful = whisper ist bereit; bevor du ohne Internet spielst, hol { $model } mit `voice-referee models --language de`
test-card = Ratte
test-term = ein hungriges Nagetier
match = ein Nagetier gilt als Ratte
no-match = ein Nagetier gilt nicht als Ratte: Installiere Voice Referee neu

## The microphone

be-quiet = Bitte zwei Sekunden still sein.
test-line = Wir hatten gerade den Anker geworfen, als ein Affe an Bord sprang.
now-say = Sag jetzt: „{ test-line }“
microphone-lost = das Mikrofon liefert keinen Ton mehr: Prüfe den Stecker oder wähle mit --mic ein anderes
levels = { $name }: Stimme { $voice } dB, Raum { $room } dB
poor-levels = { $levels }; { $problem }
heard = gehört: „{ $said }“
misheard = gehört: „{ $said }“; setz dich näher heran, mach die Musik leiser und versuch es noch einmal
no-words = es war kein Wort zu hören: Sprich lauter oder wähle mit --mic ein anderes Mikrofon
clarity = { $rating }: { $verdict }
clarity-good = gut
clarity-fair = mäßig
clarity-poor = schlecht
