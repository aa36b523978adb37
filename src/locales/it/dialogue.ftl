### La correzione dei programmi che dialogano con il giocatore.

dialogue-last-input = L'ultimo input è stato { $input }.
dialogue-may-wait-for-command = Se il programma attende un comando prima di iniziare la partita, indica quel comando con `before=`.
dialogue-missing-line = Qui l'esercizio originale stampa { $expected }, ma il programma no.
dialogue-extra-line = Qui il programma stampa { $found }, ma l'esercizio originale no.
dialogue-cases-unneeded = questo gioco non ha casi, perché si gioca con il programma finché non si sono presentate tutte le situazioni
dialogue-cases-unneeded-fix = togli `cases=`
