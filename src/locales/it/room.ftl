### Le risposte di Fuga dalla stanza.

room-level-heading = <b>Livello { $level } di { $last }</b>, { $height }×{ $width }
room-heading = <b>Mappa</b>, { $height }×{ $width }
room-part = (righe { $top }–{ $bottom }, colonne { $left }–{ $right })
room-none-yet = Non c'è ancora una stanza. Con `room new` parti dal livello 0.
room-how-to-move = Porta la G sulla U con `move n`, `move s`, `move e` e `move o`.
room-no-exit-left = ora la mappa non ha uscite; aggiungine una con `room set ROW,COL exit`

room-after-move = Dopo `move { $steps }`:
room-walls-hit =
    { $count ->
        [1] Un muro ti ferma.
       *[other] Un muro ti ferma { $count } volte.
    }
room-level-done = Hai trovato l'uscita del livello { $level }.
room-steps-not-taken =
    { $count ->
        [one] { $count } passo non è stato fatto.
       *[other] { $count } passi non sono stati fatti.
    }
room-won = <good>Hai vinto:</good> sei fuori! Ora prova `room new maze`.
room-lost = <bad>Hai perso</bad>. Continua con `undo` o `room new`.
room-lost-off-grid = <bad>Hai perso</bad>: sei fuori dalla griglia. Continua con `undo` o `room new`.
room-lost-in-hole = <bad>Hai perso</bad>: lì c'era una buca. Continua con `undo` o `room new`.

room-search-heading =
    <b>{ $search ->
        [bfs] Ricerca in ampiezza
        [astar] Ricerca A*
       *[dfs] Ricerca in profondità
    }</b>  <second>+</second> espansa  <key>→</key> percorso
room-expanded-so-far =
    { $count ->
        [one] Finora { $count } casella espansa.
       *[other] Finora { $count } caselle espanse.
    }
room-column-search = Ricerca
room-column-steps = Passi
room-column-expanded = Espanse
room-column-path = Percorso
room-no-path = nessuna via d'uscita
room-hint =
    { $count ->
        [one] Prova `move { $step }` ({ $arrow }). All'uscita manca { $count } passo.
       *[other] Prova `move { $step }` ({ $arrow }). All'uscita mancano { $count } passi.
    }
room-no-way-out = Da qui non c'è via d'uscita.
