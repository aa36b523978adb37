### Le intestazioni dei fogli di calcolo scritti da `test` e `mark`.

report-heading =
    .name = nome
    .file = file
    .verdict = esito
    .score = punteggio
    .passed = superati
    .of = su
    .line = riga
    .slip = errore
    .why = motivo
