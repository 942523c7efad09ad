title = Polterfass
blurb = Roll the barrels, order in secret, and don't be the greediest guest.
introduction = Welcome to the tavern! The innkeeper rolls the barrels, and those that stand are the beer on tap. Each guest secretly orders up to thirteen mugs. The innkeeper may roll again for more, but if no new barrel stands, the guests drink for free. Once the tap is closed, we settle the bill. If there is enough, everyone gets their order and the innkeeper keeps the rest. If not, the innkeeper gets it all, and the greediest guest pays the most modest.

## Options

option-box = Real box
    .description = Play with the printed game's own pieces.
option-real-barrels = Real barrels
    .description = The innkeeper calls out what stands.
option-real-cards = Real cards
    .description = Guests call out their cards at the bill.
option-stand-chance = Chance to stand
    .description = How often a virtual barrel lands upright.
option-target = Mugs to win
    .description = The game ends at this score.
