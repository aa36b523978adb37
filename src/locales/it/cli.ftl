### Il testo di `--help` e gli errori nelle opzioni del programma.

cli-about = Una shell con cinque giochi da fare in classe.
cli-form-shell = Avvia la shell. Le righe ricevute da una pipe sono eseguite come script.
cli-form-command = Esegue un solo comando, per esempio `ludoteca cross new -s`.
cli-form-script = Esegue uno script.
cli-form-help = Elenca i giochi e i loro comandi.
cli-flag = Le opzioni possono stare prima o dopo il comando. `--` ne segna la fine.
    .e = Esegue un comando. Puoi ripetere questa opzione.
    .i = Resta nella shell dopo i comandi.
    .seed = Imposta il seme dei numeri casuali.
    .lang = Sceglie la lingua, oppure i messaggi degli esercizi originali.
    .color = Il valore predefinito è auto, che tiene conto del terminale e di NO_COLOR.
    .json = Stampa un oggetto JSON per ogni comando.
    .echo = Mostra ogni comando prima del suo output.
    .keep_going = Prosegue anche se un comando fallisce.
    .allow_run = Permette a script, lezioni e dispense di eseguire `test`.
    .allow_files = Permette loro di leggere e sostituire qualsiasi file.
    .completions = Stampa uno script di completamento.
    .help = Stampa questa guida.
    .version = Stampa la versione.
cli-details =
    Il codice di uscita è 1 se un comando fallisce, 2 se un'opzione è sbagliata e 3 se un programma non supera il test.
    LUDOTECA_LANG imposta la lingua predefinita.
    LUDOTECA_HISTORY indica il file della cronologia. Quello predefinito è ~/.ludoteca_history.

cli-unknown-flag = l'opzione { $flag } non esiste
cli-unknown-flag-fix = `--help` elenca le opzioni
cli-flag-takes-no-value = { $flag } non accetta un valore
cli-flag-needs-value = { $flag } richiede un valore
cli-not-unicode = l'argomento { $argument } non è testo Unicode valido
cli-not-unicode-fix = rinomina il file
cli-output-unwritable = impossibile scrivere l'output ({ $error })
