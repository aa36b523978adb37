### Le pagine di `help`.

help-group-session = Sessione
help-group-statements = Istruzioni
help-overview =
    Senza il nome del gioco, { $verbs } valgono per quello del prompt.
    `help room` dà le regole di un gioco, `help ask` spiega un comando e `help commands` li elenca tutti. `demo` elenca le lezioni.
help-game-next = `help { $game } new` spiega un comando, `demo { $game }` presenta una lezione.
help-example-label = Prova:
help-unknown-topic = la guida non ha una pagina su { $topic }
help-range = Va da { $least } a { $most }.
help-default = Il valore predefinito è { $default }.

help-original-wording = I giochi stampano i messaggi degli esercizi originali. Tutto il resto rimane nell'ultima lingua che hai scelto.

help-expression = Un'espressione. Può contenere numeri, "testi", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, parentesi, `len(x)`, `x[0]` e `x.campo`. Un nome indica una variabile, oppure un campo dell'ultima risposta come lo mostra `--json`.
help-values = Parole, numeri, un intervallo come `1..10`, un modello di nomi di file come `testi/*.txt` o una lista come `$parole`.
help-body = Comandi o istruzioni separati da `;`, fino alla fine della riga. `$NAME` inserisce un valore in un comando.

help-parameter-encoding = La codifica del file. Indicala se le lettere vengono lette male.
help-parameter-force = Sostituisce il file se esiste già.
help-parameter-all = Mostra tutto, anche se non sta nello schermo.
