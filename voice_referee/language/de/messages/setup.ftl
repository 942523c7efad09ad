### Setting a game up by talking.

title = Vorbereitung
which-game = Spielen wir { $offered }? Ich kenne auch { $others }.
who-plays = Wer spielt mit? Sagt eure Namen im Uhrzeigersinn.
is-that-right = { $game } mit { $players }. Stimmt das?
input-ended = die Eingabe endete, bevor die Namen genannt waren: Gib sie mit --players Aaron,Silke an

## Commands

label-game = Spiel
label-players = Spieler
label-yes = ja
label-no = nein
label-start = los
label-undo = Rückgängig
label-score = Spielstand
label-introduction = Regeln erklären
