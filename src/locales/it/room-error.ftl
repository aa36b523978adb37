### Gli errori di Fuga dalla stanza.

room-error-no-game = non c'è nessuna stanza in gioco
room-error-no-game-fix = comincia con `room new` o `room new maze`
room-error-only-for-maze = questa opzione vale solo per un labirinto
room-error-only-for-maze-fix = scrivi per esempio `room new maze size=11`
room-error-only-for-levels = questa opzione vale solo per i livelli, non per una mappa
room-error-only-for-levels-fix = scrivi per esempio `room new level=2 at=0,1`
room-error-last-before-first = l'ultimo livello deve essere almeno { $level }, perché si parte dal livello { $level }
room-error-not-a-cell = { $text } non è una casella
room-error-not-a-cell-fix = scrivi riga e colonna nella forma ROW,COL, per esempio 0,1
room-error-outside = questa casella è fuori dalla griglia
room-error-outside-fix = indica una riga da 0 a { $last_row } e una colonna da 0 a { $last_column }
room-error-start-on-exit = questa casella è l'uscita
room-error-start-on-exit-fix = parti da un'altra casella qualsiasi
room-error-player-there = su questa casella ci sei tu, quindi deve restare pavimento
room-error-player-there-fix = prima spostati, oppure scegli un'altra casella
room-error-no-direction = { $word } non è una direzione
room-error-no-direction-fix = usa su, giù, destra e sinistra, i punti cardinali, oppure le lettere n, s, e, o
room-error-east-or-west = `o` significa est oppure ovest?
room-error-east-or-west-fix = scrivi `est` oppure `ovest`
room-error-output-too-large = l'output sarebbe troppo lungo, perché l'esercizio originale stampa tutta la griglia dopo ogni passo
room-error-output-too-large-fix = fai meno passi alla volta, oppure usa `lang it`
