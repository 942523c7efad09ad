### What the referee says and offers in every game.

## Options

option-intro = Introduction
    .description = Begin with the rules in 30 seconds.
option-record = Record
    .description = Keep the audio of each telling beside the saved game.
