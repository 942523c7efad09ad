title = Tale Weavers
blurb = Weave your plot card into the Storymaster's tale. The best weave wins the round.
introduction = Welcome to Tale Weavers! The Storymaster keeps one character and one setting, and opens a story. Everyone else has thirty seconds to choose a plot card in secret, and then weaves it into that opening, in their own words, without building on another player's plot. Pause when you have finished, or tell me you are done. The Storymaster picks a favourite, who wins a point and leads the next round.

## Options

option-quick-timer = Quick timer
    .description = End the timer once all have chosen.
option-target = Points to win
    .description = The game ends at this score.
