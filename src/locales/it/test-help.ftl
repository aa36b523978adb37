### La guida di `test`.

test-help-test = Esegue i programmi degli studenti e ne valuta la logica.
    .game = L'esercizio che i programmi risolvono.
    .programs = Un file sorgente, un eseguibile, oppure una cartella o un file zip con un solo elaborato.
    .class = Una cartella o un file zip in cui ogni elemento è un elaborato, come quello che si scarica da Moodle.
    .cases = Su quanti casi testare ogni programma.
    .case = Una cartella con un caso preparato da te.
    .strict = Richiede anche gli stessi messaggi dell'esercizio originale.
    .run = Il comando che avvia il programma, se è scritto in un altro linguaggio.
    .before = Una riga da digitare prima che il gioco inizi. Scrivi `|` tra più righe.
    .unconfined = Esegue i programmi anche se questo sistema non può isolarli.
    .timeout = Quanti secondi ha un programma per un caso o per una mossa.
    .report = Scrive gli esiti in questo file .csv o .xlsx.
    .gradebook = Il foglio di valutazione di Moodle o di Canvas. Il resoconto è allora questo file con i voti inseriti.
    .column = La colonna del registro che riceve i voti.
    .feedback = Scrive una pagina web per ogni studente in questa cartella, o in questo file zip per Moodle.
