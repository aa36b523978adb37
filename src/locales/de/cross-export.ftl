### Die Texte auf exportierten Kreuzworträtseln.

cross-export-title = Kreuzworträtsel
cross-export-name = Name
cross-export-date = Datum
cross-export-version = Version { $letter }
cross-export-key = Lösung
cross-export-word-bank = Wortspeicher
cross-export-word-bank-line = Wortspeicher: { $words }
cross-export-number-across = { $number } waagerecht
cross-export-number-down = { $number } senkrecht

cross-export-check = Prüfen
cross-export-reveal-word = Wort zeigen
cross-export-reveal-all = Alles zeigen
cross-export-clear = Leeren
cross-export-print = Drucken

cross-export-help = Mit den Pfeiltasten bewegst du dich, Tab springt zum nächsten Hinweis, und Esc verlässt das Gitter. Mit Enter oder erneutem Antippen wechselst du zwischen waagerecht und senkrecht.
cross-export-accents-count = In diesem Rätsel zählen Umlaute und Akzente.
cross-export-confirm-reveal = Die ganze Lösung zeigen?
cross-export-confirm-clear = Das ganze Gitter leeren?
cross-export-mistakes = Falsche Buchstaben: { $number }.
cross-export-no-mistakes = Bisher ist alles richtig.
cross-export-full = Das Gitter ist voll, aber etwas stimmt noch nicht.
cross-export-solved = Gelöst. Gut gemacht!
cross-export-revealed = Das ist die Lösung. Die aufgedeckten Buchstaben sind blau.

cross-export-grid = Rätselgitter
cross-export-previous = Voriger Hinweis
cross-export-next = Nächster Hinweis
cross-export-letter-keys = Besondere Buchstaben
cross-export-position = { $entry }, Buchstabe { $position } von { $length }
cross-export-cell-empty = { $position }, leer
cross-export-cell-filled = { $position }, { $letter }
cross-export-cell-wrong = { $position }, { $letter }, falsch
