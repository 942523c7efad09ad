title = Fabula Rasa
blurb = Retell a sailor's yarn from memory, card by card, while it keeps changing.
introduction = Welcome to Fabula Rasa. The first player tells a story with six cards. Remember their order! Then a roll takes one card out, and the next player retells the story without it, in any words. I turn up each card as I hear it. Tell them all in order to win the reward and add two new cards. Stuck? Say "Referee, I need help". If I am wrong, say "Referee, that counts".

## Options

option-manual-reveal = Manual reveal
    .description = The storyteller asks for every reveal. Too early and too late are mistakes.
option-lenient = Lenient
    .description = The referee only reveals. Fouls are the players' to call.
option-hourglass = Hourglass
    .description = Seconds of sand.
option-auto-hourglass = Automatic hourglass
    .description = Seconds of silence after which the referee turns the hourglass. 0 is never.
option-box = Real cards
    .description = Shuffle, draw and roll for real, and say what came up.
option-box-cards = Cards in the box
    .description = With real cards.
option-die = Die
    .description = Its number of sides.
option-target = Cards to win
    .description = By the rulebook, unless set: 5 to 7.
