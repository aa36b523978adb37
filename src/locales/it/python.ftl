python-other-language = Questa pagina può eseguire solo Python. Testa questo programma con ludoteca in un terminale.
python-unsupported = Al programma serve qualcosa che Python non offre in questa pagina: { $error }. Controlla se nell'elaborato manca un file. Altrimenti testa il programma con ludoteca in un terminale.
python-no-commands = questa pagina può eseguire solo Python, e nessun altro comando
python-no-commands-fix = togli `run=`, oppure usa ludoteca in un terminale
