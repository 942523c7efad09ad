### What the command line prints, apart from its help.

getting-ready = Getting ready...

## Refusals

usage-error = { $problem } (see { $command } --help)
missing-runtime = install the Microsoft Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe ({ $error })
bad-port = a port is a number up to { $highest }
audio-needs-players = --audio needs the players' names, as in --players Aaron,Silke
resume-keeps-options = --resume keeps the saved game's options, so leave out { $option }

## `voice-referee models`

model = { $name }: { $job } ({ $repository } at { $revision })
fetched = { $megabytes } MB in { $folder }
not-fetched = not fetched yet: { $megabytes } MB to download
no-such-language = there is no language { $name }; choose { OR($known) }
