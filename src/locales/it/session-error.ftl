### Gli errori nel riconoscere un comando e quelli dei comandi della sessione.

session-error-unknown-command = il comando { $word } non esiste
session-error-see-help-fix = `help` elenca i giochi e i comandi
session-error-without-quotes-fix = scrivi `{ $command }` senza virgolette
session-error-ask-or-let-fix = scrivi `ask` davanti a una domanda, oppure `let` davanti a una variabile
session-error-no-current-game = non hai ancora usato nessun gioco, quindi a questo comando serve il nome di un gioco
session-error-write-one-of = scrivi { $choices }
session-error-second-word-missing = dopo `{ $game }` serve un'altra parola
session-error-second-word-unknown = `{ $game }` non ha il comando { $word }
session-error-second-word-fix = prova `{ $game } new`; dopo `{ $game }` puoi scrivere { $choices }

session-error-nothing-to-undo = non c'è niente da annullare
session-error-nothing-to-redo = non c'è niente da ripristinare
session-error-nothing-to-redo-fix = `redo` funziona solo dopo `undo`
session-error-save-as-script = `save` scrive in JSON, ma questo è il nome di un file di comandi
session-error-save-as-script-fix = usa `record { $file }`, oppure l'estensione .json
session-error-record-format = l'estensione del file deve indicare in che formato scrivere
session-error-record-format-fix = usa .ludo per uno script o .md per una dispensa
session-error-recording-too-large-fix = per conservare la sessione usa `save`

session-error-workbook-as-script = questo file è una tabella, non uno script
session-error-workbook-as-script-fix = leggilo con `load`
session-error-scripts-too-deep = gli script sono annidati su { $most } livelli, che è il limite
session-error-scripts-too-deep-fix = controlla che uno script non esegua sé stesso
session-error-too-many-commands = una riga può eseguire al massimo { $most } comandi, contando tutti i cicli e gli script
session-error-too-many-commands-fix = controlla che non ci sia un ciclo infinito, oppure riduci le ripetizioni
