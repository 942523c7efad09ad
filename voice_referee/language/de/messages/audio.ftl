### Sound devices and audio files. A $cause is one line from the system, a library or another message.

## Devices. $kind is microphone or speaker. Names come in quotes.

cannot-list = The sound devices cannot be listed: run voice-referee doctor.
no-portaudio = the PortAudio library is missing: install it (Debian, Ubuntu: sudo apt install libportaudio2)
does-not-start = the sound system does not start ({ $cause }): restart it or log in again
scan-failed = { $cause }
no-device =
    { $kind ->
        [speaker] no speaker found: plug one in, or switch it on in the sound settings
       *[microphone] no microphone found: plug one in, or switch it on in the sound settings
    }
unknown-name =
    { $kind ->
        [speaker] no speaker has { $part } in its name: choose from { $names }
       *[microphone] no microphone has { $part } in its name: choose from { $names }
    }
ambiguous-name =
    { $kind ->
        [speaker] more than one speaker has { $part } in its name: choose from { $names }
       *[microphone] more than one microphone has { $part } in its name: choose from { $names }
    }
cannot-open =
    { $kind ->
        [speaker] cannot open the speaker { $name } ({ $cause }): close programs that use it, or pick another
       *[microphone] cannot open the microphone { $name } ({ $cause }): close programs that use it, or pick another
    }
microphone-denied = cannot open the microphone { $name } ({ $cause }): allow desktop apps to use it in the privacy settings, or pick another
muted = the microphone gives pure silence: unmute it, and allow this terminal to use it in the privacy settings
cannot-be-heard = the referee cannot be heard: { $cause }
speaker-stalled = the speaker has stopped taking sound
speaker-hangs = the referee cannot be heard: the speaker does not answer

## Levels

distorted = the sound is distorted: turn the input volume down, or sit further away
faint = your voice is faint: turn the input volume up, sit closer, or pick another with --mic
drowned = your voice barely stands out from the room: turn music down, or sit closer

## Files and pipes

cannot-read = cannot read { $path }: { $cause }
cannot-read-pipe = cannot read the piped audio: { $cause }
folder = { $path } is a folder, not an audio file
empty = { $path } is empty
unknown-format = { $path } is not an audio file (WAV, FLAC, MP3, Ogg, M4A), or it is cut off
no-audio = { $path } is not an audio file, or it holds no audio
cut-off = { $path } is cut off: its end is missing
damaged = { $path } is damaged or cut off: its audio cannot be decoded
cannot-write = cannot write { $path }: { $cause }
unknown-extension = cannot write { $path }: its name must end in one of { $extensions }
