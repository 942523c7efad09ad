### Choosing a recogniser, and how well it hears.

no-engine = there is no engine { $name }; choose { OR($engines) }
model-needs-vosk = --model names a Vosk model, so it needs --engine vosk

## What would help, by what hinders

advice-distance = Move me closer to you.
advice-closer-to = Move me closer to { $player }.
advice-noise = The room is loud. Turn the music down, or move me closer.
advice-clipping = The microphone is too loud. Turn its volume down.
advice-faintness = The microphone is too quiet. Turn its volume up.
advice-speak-clearly = Speak slowly and clearly.
or-a-phone = { $advice } Or tell your story into a phone: see More, then Phones.
hard-to-hear = I am missing words. { $advice }

## A trial of one sentence

say-this = From the furthest seat, say: “We had just dropped the anchor when a monkey jumped aboard.”
trial-good = I hear you well.
trial-fair = I hear enough to play, but miss some words. { $advice }
trial-poor = I miss many words. { $advice }
trial-no-words = I heard no words. Turn the microphone up, or move me closer to you.

## Vosk's models

no-vosk-model = there is no Vosk model { $name }: give an unpacked folder, or its name in models/
not-a-vosk-model = Vosk cannot load { $folder }: it is not a whole Vosk model
downloading-vosk = Downloading { $name } (once only)...
vosk-refused = cannot download the Vosk model: the server refused it; { vosk-advice }
vosk-offline = cannot download the Vosk model: no network connection; { vosk-advice }
vosk-not-whole = cannot download the Vosk model: it did not arrive whole; { vosk-advice }
vosk-advice = try again, or unpack { $address } into models/
