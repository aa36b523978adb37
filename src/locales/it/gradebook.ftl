### Il foglio di Moodle o di Canvas che `test` compila.

gradebook-unknown = questo non è né il foglio di valutazione di Moodle né il registro dei voti di Canvas
gradebook-unknown-fix = scaricalo di nuovo come file CSV e indica quel file senza modificarlo
gradebook-no-column = nessuna colonna può ricevere i voti
gradebook-no-maximum = la colonna dopo { $column } non contiene il voto massimo
gradebook-no-maximum-fix = imposta il compito con una valutazione a punti e scarica di nuovo il file
gradebook-several-columns = più colonne potrebbero ricevere i voti
gradebook-no-such-column = la colonna { $column } non esiste, oppure ce n'è più di una
gradebook-choose-column-fix = scegli con { $options }
gradebook-nobody-matches = nessun elaborato ha l'ID di uno studente di questo file
gradebook-nobody-matches-fix = indica con `class=` il file zip dello stesso compito, con i nomi che Moodle o Canvas ha dato ai suoi elementi
gradebook-not-in-gradebook = il registro non ha una riga per l'elaborato di { $students }
gradebook-not-in-class = queste righe del registro non hanno un elaborato e restano come sono: { $students }
gradebook-no-score = questi elaborati non hanno un punteggio, quindi le loro righe restano come sono: { $students }
gradebook-needs-report = serve un file CSV in cui scrivere il registro compilato
gradebook-needs-report-fix = indicalo, come in `report=voti.csv`
gradebook-missing = questa opzione sceglie una colonna di un registro dei voti
gradebook-missing-fix = indica il file con `gradebook=`
