### Choosing a recogniser.

no-engine = there is no engine { $name }; choose { OR($engines) }
model-needs-vosk = --model names a Vosk model, so it needs --engine vosk

## Vosk's models

no-vosk-model = there is no Vosk model { $name }: give an unpacked folder, or its name in models/
not-a-vosk-model = Vosk cannot load { $folder }: it is not a whole Vosk model
downloading-vosk = Downloading { $name } (once only)...
vosk-refused = cannot download the Vosk model: the server refused it; { vosk-advice }
vosk-offline = cannot download the Vosk model: no network connection; { vosk-advice }
vosk-not-whole = cannot download the Vosk model: it did not arrive whole; { vosk-advice }
vosk-advice = try again, or unpack { $address } into models/
