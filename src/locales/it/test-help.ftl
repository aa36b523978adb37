### La guida di `test`.

test-help-test = Esegue i programmi degli studenti e ne valuta la logica.
    .game = L'esercizio che i programmi risolvono.
    .programs = Un file sorgente, un eseguibile, oppure una cartella o un file zip con un solo elaborato.
    .class = Una cartella o un file zip in cui ogni elemento è un elaborato, come quello che si scarica da Moodle.
    .cases = Su quanti casi testare ogni programma.
    .case = Una cartella con un caso preparato da te.
    .strict = Richiede anche gli stessi messaggi dell'esercizio originale.
    .run = Il comando che avvia il programma, se è scritto in un altro linguaggio.
    .unconfined = Esegue i programmi anche se questo sistema non può isolarli.
    .timeout = Quanti secondi ha un programma per un caso o per una mossa.
    .report = Scrive gli esiti in questo file .csv o .xlsx.
    .feedback = Scrive in questa cartella una pagina web per ogni studente.
