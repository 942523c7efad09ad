// A view for each game, by its id. A view exports:
//   emblem(entry)          a picture for the set-up page
//   board(game)            the middle of the table screen
//   phone(game, seat)      what a phone shows while it has no secret choice to make
// and may export:
//   holdings(game, name)   what lies in front of a player
//   role(game, name)       a word beside a player's name
//   aside(game)            something below the players
//   secret(game)           what a player needs to see beside a secret choice
//   drawCard(id, index, action)   a card that is offered as a choice
//   deckExample            lines of a deck, if the game is played with one
//   wordless               true if no stories are told, so there are no captions

import * as fabulaRasa from "./fabula-rasa.js";
import * as polterfass from "./polterfass.js";
import * as practice from "./practice.js";
import * as taleWeavers from "./tale-weavers.js";

export const VIEWS = { "fabula-rasa": fabulaRasa, "tale-weavers": taleWeavers, polterfass, practice };
