### Gli errori di Texthopsen.

hop-error-too-short = il testo ha meno di due lettere, quindi Bella e Amira non possono partire entrambe
hop-error-too-short-fix = usa un testo in alfabeto latino; contano solo le lettere dalla a alla z, ä, ö, ü e ß
hop-error-two-texts = questo è un secondo testo
hop-error-two-texts-fix = indica un file oppure `text=`, non entrambi
hop-error-two-views = `trace` e `starts` non si possono mostrare insieme
hop-error-two-views-fix = chiedine uno alla volta
hop-error-excerpt-and-random = `excerpt=` e `random=` sono due modi di scegliere le lettere
hop-error-excerpt-and-random-fix = scrivi solo una delle due opzioni
hop-error-trace-too-long = il testo è troppo lungo per `all`, che mostra al massimo { $most } lettere
hop-error-trace-too-long-fix = togli `all`
hop-error-excerpt-too-long =
    { $count ->
        [one] il brano è più lungo del testo, che ha { $count } lettera
       *[other] il brano è più lungo del testo, che ha { $count } lettere
    }
hop-error-excerpt-too-long-fix = chiedi meno lettere, oppure fai prima una gara su un testo più lungo
hop-error-file-changed = il file è cambiato dopo la gara, e il vecchio testo era troppo lungo per tenerlo in memoria
hop-error-file-changed-fix = usa il nuovo testo con `hop { $file }`, oppure quello incluso con `hop new`
hop-error-long-pipe = l'ultimo testo è arrivato da una pipe ed era troppo lungo per tenerlo in memoria
hop-error-long-pipe-fix = usa un file, oppure il testo incluso con `hop new`
hop-error-not-saved = impossibile salvare l'ultimo testo di `hop`: { $cause }
hop-error-not-saved-fix = sostituisci quel testo con `hop new`, poi salva di nuovo
