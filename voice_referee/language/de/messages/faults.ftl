### What the system and the libraries complain of. $words is their own wording, which is English.

# $code is the name of an errno, such as ENOENT, or else a number.
system =
    { $code ->
        [ENOENT] Datei oder Ordner nicht gefunden
        [EACCES] keine Berechtigung
        [EPERM] nicht erlaubt
        [ENOSPC] kein Speicherplatz mehr frei
        [EDQUOT] das Speicherkontingent ist aufgebraucht
        [EROFS] der Datenträger ist schreibgeschützt
        [EISDIR] das ist ein Ordner
        [ENOTDIR] das ist kein Ordner
        [EEXIST] die Datei gibt es schon
        [ENOTEMPTY] der Ordner ist nicht leer
        [ENAMETOOLONG] der Dateiname ist zu lang
        [ELOOP] die Verknüpfungen führen im Kreis
        [EFBIG] die Datei ist zu groß
        [EIO] Fehler beim Lesen oder Schreiben
        [EBADF] die Datei ist nicht geöffnet
        [EBUSY] das Gerät ist belegt
        [EMFILE] zu viele offene Dateien
        [ENOMEM] zu wenig Arbeitsspeicher
        [EINVAL] ungültige Angabe
        [EPIPE] die Gegenseite hat die Verbindung geschlossen
        [EADDRINUSE] die Adresse ist schon belegt
        [EADDRNOTAVAIL] die Adresse ist nicht verfügbar
        [ENETUNREACH] das Netz ist nicht erreichbar
        [ECONNREFUSED] die Verbindung wurde abgelehnt
        [ECONNRESET] die Verbindung wurde unterbrochen
        [ETIMEDOUT] die Wartezeit ist abgelaufen
        [none] { $words }
       *[other] Systemfehler { $code }
    }
system-in-file = { $path }: { $cause }
system-alone = { $cause }

toml =
    { $line ->
        [0] Am Ende fehlt etwas
       *[other] Fehler in Zeile { $line }, Spalte { $column }
    }

# $kind is pydantic's type of error, with a hyphen for each underscore. $limit is the bound that was passed.
value =
    { $kind ->
        [missing] Die Angabe fehlt
        [extra-forbidden] Diese Angabe ist nicht vorgesehen
        [greater-than-equal] Der Wert muss mindestens { $limit } sein
        [less-than-equal] Der Wert darf höchstens { $limit } sein
        [greater-than] Der Wert muss größer als { $limit } sein
        [less-than] Der Wert muss kleiner als { $limit } sein
        [int] Der Wert muss eine ganze Zahl sein
        [float] Der Wert muss eine Zahl sein
        [bool] Der Wert muss ja oder nein bedeuten
        [string] Der Wert muss Text sein
        [list] Der Wert muss eine Liste sein
        [object] Der Wert muss ein JSON-Objekt sein
        [choice] Der Wert muss { OR($choices) } sein
        [json-invalid] Das ist kein gültiges JSON
        [union-tag-invalid] Die Art „{ $limit }“ ist unbekannt
       *[other] Der Wert ist ungültig
    }

# $phrase is the letters of argparse's words. Keep each %s and %(name)s, which argparse fills in.
arguments =
    { $phrase ->
        [usage] Aufruf:{ " " }
        [options] Optionen
        [positional-arguments] Argumente
        [show-this-help-message-and-exit] diese Hilfe zeigen und beenden
        [argument] Argument %(argument_name)s: %(message)s
        [unrecognized-arguments] unbekannte Argumente: %s
        [not-allowed-with-argument] geht nicht zusammen mit %s
        [ignored-explicit-argument] nimmt keinen Wert an, auch nicht %r
        [the-following-arguments-are-required] diese Argumente fehlen: %s
        [one-of-the-arguments-is-required] eines der Argumente %s ist nötig
        [expected-one-argument] braucht einen Wert
        [expected-at-most-one-argument] nimmt höchstens einen Wert an
        [expected-at-least-one-argument] braucht mindestens einen Wert
        [ambiguous-option-could-match] die Option %(option)s ist mehrdeutig: %(matches)s
        [unexpected-option-string] unerwartete Option: %s
        [invalid-value] ungültiger Wert: %(value)r
        [invalid-choice-choose-from] %(value)r gibt es nicht (zur Wahl: %(choices)s)
       *[other] { $words }
    }
