### `check`, che riesegue i comandi di una dispensa.

handout-up-to-date =
    { $count ->
        [one] Rieseguito { $count } comando. Tutto l'output è aggiornato.
       *[other] Rieseguiti { $count } comandi. Tutto l'output è aggiornato.
    }
handout-updated =
    { $count ->
        [one] Rieseguito { $count } comando. L'output è stato aggiornato in { $files }.
       *[other] Rieseguiti { $count } comandi. L'output è stato aggiornato in { $files }.
    }

handout-stale = l'output in { $files } non è aggiornato (- indica le righe del file, + quelle stampate adesso)
handout-stale-fix = se il nuovo output è giusto, aggiungi `update` per scriverlo nel file
handout-update-in-script = uno script o una dispensa non può aggiornare le dispense
handout-update-in-script-fix = digita tu il comando
handout-open-block = questo blocco non viene chiuso
handout-open-block-fix = chiudilo con una riga di tre apici inversi, o di tre ~ se comincia così
handout-stray-line = questa riga non è un comando e non è preceduta da un comando
handout-no-commands = non c'è nessun blocco ludoteca che contenga un comando
handout-shape-fix = apri il blocco con { $opening } e scrivi > davanti a ogni comando
handout-false-start = questo blocco non viene rieseguito, perché è troppo indentato o perché manca una riga vuota che lo separi dall'HTML
handout-now-unicode = ora il file { $file } è salvato in UTF-8

handout-help-check = Riesegue le dispense e mostra l'output non più aggiornato.
    .files = File Markdown con blocchi ludoteca.
    .update = Scrive nei file il nuovo output.
