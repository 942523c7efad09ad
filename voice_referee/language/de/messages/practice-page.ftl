### What Practice shows on the table screen and the phones. The browser words these.

it-was = It was
cards-in-pile = Cards in the pile
personal-best = Personal best
