### The referee's voice.

# Rendered to load the voice, and never played.
warm-up = Ready.
needs-piper = the natural voice needs Piper: in the project folder, run pip install ".[piper]"
no-natural-voice = there is no natural voice for this language yet: leave out --natural-voice
cannot-write = the voice cannot write to { $folder }: { $cause }
failed =
    { $system ->
        [linux] the voice failed ({ $cause }): install espeak-ng
       *[other] the voice failed ({ $cause }): check the system's speech settings
    }

## Why it failed

no-answer = it does not answer
none-for-the-language = the system has no voice for this language
driver-error = { $cause }
