### I risultati di `test`.

test-summary-pass =
    { $count ->
        [one] <good>Il programma supera il controllo.</good>
       *[other] <good>Il programma supera { $count } controlli su { $count }.</good>
    }
test-summary-fail =
    { $passed ->
        [one] <bad>Il programma supera { $passed } controllo su { $count }.</bad>
       *[other] <bad>Il programma supera { $passed } controlli su { $count }.</bad>
    }
test-summary-broken = <bad>Non è stato possibile testare il programma.</bad>
test-input-file = Sbaglia con questo file { $file }:
test-excerpt = Dall'output:
test-more-lines =
    { $count ->
        [one] <quiet>(ancora { $count } riga)</quiet>
       *[other] <quiet>(altre { $count } righe)</quiet>
    }

test-column-name = Nome
test-column-verdict = Esito
test-column-checks = Controlli
test-column-slip = Errore
test-column-programs = Programmi
test-column-commonest = Errori più comuni
test-class-summary = Programmi che superano il test: { $passed } su { $count }.
test-feedback-hint = Con `feedback=DIR` ogni studente ha una pagina che gli spiega l'errore.
test-wrote-feedback =
    { $count ->
        [one] In { $folder } è stata scritta { $count } pagina di correzione.
       *[other] In { $folder } sono state scritte { $count } pagine di correzione.
    }

test-no-program = Non c'è nessun programma in Python, C, C++, Java, JavaScript o Rust, né un eseguibile per questo sistema. Per un altro linguaggio indica il comando con `run=`.
test-cannot-read = Il file { $file } non si può leggere. Forse è danneggiato, cifrato o chiuso in troppi file zip uno dentro l'altro.
test-too-large = L'elaborato è troppo grande. Il limite è di { $size } MiB e { $files } file, esclusi documenti e immagini.
test-missing-tool = Questo programma richiede { $tool }, che non è installato su questo computer.
test-does-not-build = Il programma non compila: { $error }
test-build-too-long = Il compilatore non ha finito entro { $seconds } secondi.
test-cannot-start = Non è stato possibile avviare il programma: { $error }
test-ignores-input = Il programma non ha letto i file di input che ha ricevuto.
test-timeout = Tempo scaduto: dopo { $seconds } s il programma era ancora in esecuzione. Forse è in un ciclo infinito.
test-output-limit = Il programma ha stampato più di { $size } MiB. Forse è in un ciclo infinito.
test-memory-limit = Il programma ha esaurito la memoria. Può usare al massimo { $size } MiB.
test-process-limit = Il programma ha avviato più di { $count } processi.

test-segmentation-fault = errore di segmentazione (segmentation fault). Cerca un indice fuori dai limiti di un array, un puntatore nullo o una ricorsione infinita.
test-arithmetic-error = errore aritmetico. Cerca una divisione per zero.
test-aborted = è stato interrotto (abort). Cerca una scrittura fuori dai limiti di un array o un'area di memoria liberata due volte.
test-signal = il sistema lo ha terminato con il segnale { $number }.

test-slip-no-program = Nessun programma
test-slip-cannot-read = I file non si possono leggere
test-slip-missing-tool = Il linguaggio non è installato
test-slip-does-not-build = Non compila
test-slip-cannot-start = Non si avvia
test-slip-ignores-input = Non legge i file di input
