### `mark`, e i messaggi che ha in comune con `test`.

mark-help-mark = Corregge gli output salvati dei programmi degli studenti.
    .game = L'esercizio.
    .file = I file con ciò che i programmi hanno stampato, o le cartelle che li contengono.
    .case = La cartella del caso su cui sono stati eseguiti i programmi.
    .strict = Richiede anche gli stessi messaggi dell'esercizio originale.
    .report = Scrive gli esiti in un file CSV o Excel.

mark-column-file = File
mark-column-verdict = Esito
mark-column-line = Riga
mark-column-why = Motivo
mark-excerpt = Dall'output:
mark-summary =
    { $count } output: { $pass ->
        [one] { $pass } corretto
       *[other] { $pass } corretti
    }, { $fail ->
        [one] { $fail } errato
       *[other] { $fail } errati
    }, { $unreadable ->
        [one] { $unreadable } illeggibile
       *[other] { $unreadable } illeggibili
    }.
mark-summary-in-folder =
    { $count } output in { $folder }: { $pass ->
        [one] { $pass } corretto
       *[other] { $pass } corretti
    }, { $fail ->
        [one] { $fail } errato
       *[other] { $fail } errati
    }, { $unreadable ->
        [one] { $unreadable } illeggibile
       *[other] { $unreadable } illeggibili
    }.

mark-slip-bad-file = Il file non si può leggere
mark-bad-file = Il file non si può leggere: { $cause }.
mark-not-a-file = Questo non è un file normale.
mark-slip-no-output = Nessun output
mark-no-output = Il file non contiene l'output di un programma.

mark-error-no-outputs = non ci sono file da correggere
mark-error-no-outputs-fix = indica gli output, oppure la cartella che li contiene
