python-other-language = Questa pagina può eseguire solo Python. Prova questo programma con ludoteca in un terminale.
python-unsupported = Al programma serve qualcosa che manca al Python di questa pagina: { $error }. Se non è un file dimenticato dallo studente, prova il programma con ludoteca in un terminale.
python-no-commands = questa pagina può eseguire solo Python, e nessun altro comando
python-no-commands-fix = togli `run=`, oppure usa ludoteca in un terminale
