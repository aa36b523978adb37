### I testi dei cruciverba esportati, che leggono gli alunni.

cross-export-title = Cruciverba
cross-export-name = Nome
cross-export-date = Data
cross-export-version = Versione { $letter }
cross-export-key = Soluzione
cross-export-word-bank = Parole da inserire
cross-export-word-bank-line = Parole da inserire: { $words }
cross-export-number-across = { $number } orizzontale
cross-export-number-down = { $number } verticale

cross-export-check = Controlla
cross-export-reveal-word = Svela parola
cross-export-reveal-all = Svela tutto
cross-export-clear = Cancella
cross-export-print = Stampa

cross-export-help = Spostati con le frecce, passa alla definizione successiva con Tab ed esci dalla griglia con Esc. Con Invio, o con un secondo tocco, passi da orizzontale a verticale e viceversa.
cross-export-accents-count = In questo cruciverba gli accenti contano.
cross-export-confirm-reveal = Vuoi vedere tutta la soluzione?
cross-export-confirm-clear = Vuoi cancellare tutta la griglia?
cross-export-mistakes = Lettere sbagliate: { $number }.
cross-export-no-mistakes = Finora nessun errore.
cross-export-full = La griglia è completa, ma c'è qualche errore.
cross-export-solved = Risolto. Complimenti!
cross-export-revealed = Ecco la soluzione. Le lettere svelate sono in blu.

cross-export-grid = Griglia del cruciverba
cross-export-previous = Definizione precedente
cross-export-next = Definizione successiva
cross-export-letter-keys = Lettere speciali
cross-export-position = { $entry }, lettera { $position } di { $length }
cross-export-cell-empty = { $position }, vuota
cross-export-cell-filled = { $position }, { $letter }
cross-export-cell-wrong = { $position }, { $letter }, sbagliata
