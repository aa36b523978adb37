### `lab`, che scrive una cartella di casi di test per un esercizio.

lab-help = Scrive i casi di test per un esercizio.
    .game = L'esercizio: who, hop o cross.
    .dir = La cartella in cui scrivere i casi.
    .cases = Il numero di casi.
    .current = Ricava i casi dalla tabella, dal testo o dalla lista che il gioco sta usando.

lab-column-case = Caso
lab-column-purpose = Che cosa verifica
lab-wrote =
    { $count ->
        [one] Sono stati scritti { $count } caso e il file { $index }. Per testare i programmi: { $command }.
       *[other] Sono stati scritti { $count } casi e il file { $index }. Per testare i programmi: { $command }.
    }
lab-index-title = Casi di test per `{ $game }`
lab-index-commands = Questi comandi ricreano gli stessi casi, li usano per testare i programmi e correggono gli output salvati per il primo caso:
lab-index-current = Prima di dare il primo comando bisogna caricare la stessa tabella, lo stesso testo o la stessa lista.

lab-no-files = questo esercizio non legge file, quindi non ha bisogno di casi
lab-no-files-fix = `test { $game }` gioca con i programmi, `mark { $game }` ne corregge le trascrizioni
lab-kept-folder = questo caso non fa più parte del laboratorio, ma è stato conservato perché contiene file non scritti da `lab`
