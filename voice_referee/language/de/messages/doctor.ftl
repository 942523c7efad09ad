### `voice-referee doctor`.

summary =
    { $failures ->
        [0] All is well.
       *[other] To fix: { $failures }.
    }

## The first two columns, of up to 4 and 11 letters

passed = ok
failed = FIX
check-devices = Devices
check-voice = Voice
check-speaker = Speaker
check-recogniser = Recogniser
check-matching = Matching
check-microphone = Microphone
check-hearing = Hearing
check-clarity = Clarity

## Devices and the voice

devices = microphones: { $microphones }, speakers: { $speakers }
device-microphone =
    { $default ->
        [yes] microphone: { $name } (the default)
       *[no] microphone: { $name }
    }
device-speaker =
    { $default ->
        [yes] speaker: { $name } (the default)
       *[no] speaker: { $name }
    }
greeting = This is your referee.
speaks =
    { $natural ->
        [yes] Piper speaks
       *[no] the system voice speaks
    }
played = it played; if you heard nothing, turn up the volume or pick another with --speaker
speaker-problem = { $problem }

## The models

ready = { $engine } is ready
fetch-careful = whisper is ready; before going offline, fetch { $model } with `voice-referee models`
test-card = rat
test-term = a hungry rodent
match = a rodent is taken for a rat
no-match = a rodent is not taken for a rat: install Voice Referee again

## The microphone

be-quiet = Please be quiet for two seconds.
test-line = We had just dropped the anchor when a monkey jumped aboard.
now-say = Now say: "{ test-line }"
microphone-lost = the microphone stopped giving sound: check its plug, or pick another with --mic
levels = { $name }: voice { $voice } dB, room { $room } dB
poor-levels = { $levels }; { $problem }
heard = heard "{ $said }"
misheard = heard "{ $said }": sit closer, turn music down, and try again
no-words = no words were heard: speak up, or pick another microphone with --mic
clarity = { $rating }: { $verdict }
clarity-good = good
clarity-fair = fair
clarity-poor = poor
