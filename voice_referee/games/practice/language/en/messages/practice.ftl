title = Practice
blurb = Alone against a pile that grows by a card each time you retell it.
introduction = Tell a story with three cards, then retell it from memory. Each time you do, you add a card. Stuck? Say "Referee, a hint", but a retelling with a hint sets no record. A mistake ends the game.

## Options

option-auto-hourglass = Automatic hourglass
    .description = Seconds of silence. 0 is never.

## `voice-referee practice`

command = play alone against a pile that keeps growing
    .description = Play alone against a pile that keeps growing.
    .player = whose personal best it is
    .default-player = Sailor
