### Setting a game up by talking.

title = Setting up
which-game = Shall we play { $offered }? I also know { $others }.
who-plays = Who is playing? Say your names, going clockwise.
is-that-right = { $game } with { $players }. Is that right?
input-ended = the input ended before the players were named: give them with --players Aaron,Silke

## Commands

label-game = Game
label-players = Players
label-yes = yes
label-no = no
label-start = start
label-undo = Undo
label-score = The score
label-introduction = Explain the rules
