### The terminal's screen, around a game's own view.

status-listening = listening
status-typed = typed
status-replay = replay
microphone-gone = THE MICROPHONE IS GONE
paused = PAUSED
eyes-only = FOR { $player }'S EYES ONLY
heard = Heard
referee = Referee
seconds = { $seconds } s
progress = { $score } of { $target }
score = Score: { $scores }

## Keys

space = Space
hint-say = Say it
    .key = Enter
hint-wait = Let time pass
    .key = ...
hint-keys = Command keys
    .key = Tab
hint-type = Type
    .key = Tab
hint-more = More
    .key = .
hint-less = Less
    .key = .
hint-skip = Skip
    .key = Enter
hint-cancel = Cancel
    .key = Esc
hint-quit = Quit
    .key = Ctrl-C

## Filling in a command

several = (several, with commas)
give-exactly = Give { $most }, not { $given }.
give-between = Give { $least } to { $most }, not { $given }.
not-a-number = { $typed } is not a number.
fits-several = { $typed } fits more than one of these.
fits-none = { $typed } fits none of these.
