### What is printed around a game.

loading = Getting the speech models ready.
meanwhile = { $progress } Meanwhile I ask before any foul.
table-at = The table is at { $url } (Ctrl-C ends the evening)
saved = The game is saved. Carry on with: voice-referee play --resume
not-saved = { $what } could not be saved ({ $reason })

## Demos

demo-at = The demo plays at { $url }
no-browser = No browser came, so it plays here.
no-such-demo = There is no demo of { $name }. Choose from: { $demos }.
