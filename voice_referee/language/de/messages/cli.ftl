### What the command line prints, apart from its help.

getting-ready = Gleich geht es los ...

## Refusals

usage-error = { $problem } (siehe { $command } --help --language de)
missing-runtime = installiere die Laufzeitbibliothek von Microsoft Visual C++ von https://aka.ms/vs/17/release/vc_redist.x64.exe ({ $error })
bad-port = ein Port ist eine Zahl bis { $highest }
audio-needs-players = --audio braucht die Namen der Mitspielenden, etwa --players Aaron,Silke
resume-keeps-options = --resume behält die Einstellungen des gespeicherten Spiels, also lass { $option } weg

## `voice-referee models`

model = { $name }: { $job } ({ $repository }, Stand { $revision })
fetched = { $megabytes } MB in { $folder }
not-fetched = noch nicht geholt: { $megabytes } MB herunterzuladen
no-such-language = die Sprache { $name } gibt es nicht; wähle { OR($known) }
