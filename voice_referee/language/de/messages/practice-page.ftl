### What Practice shows on the table screen and the phones. The browser words these.

it-was = Dran war
cards-in-pile = Karten im Stapel
personal-best = Dein Rekord
