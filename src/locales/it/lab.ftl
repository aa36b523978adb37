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

lab-who-ordinary = Gioca una partita con domande a caso
lab-hop-whole-text = Fa la gara su tutto il testo
lab-hop-line-breaks = Ignora gli a capo, che contati come n cambierebbero il risultato
lab-hop-umlaut-values = Trasforma ä, ö, ü e ß in ae, oe, ue e ss
lab-hop-tie = A pari salti fa vincere Bella, che salta per prima
lab-hop-umlauts = Non scarta ä, ö, ü e ß
lab-hop-capital-umlauts = Conta Ä, Ö e Ü come ä, ö e ü
lab-hop-accent = Ignora la é, che non ha un valore
lab-cross-accents = Distingue Á da A e Ñ da N
lab-cross-repeated-words = Usa una sola volta una parola che la lista ripete
lab-cross-uncrossable-letter = Non incrocia una lettera che nessun'altra parola contiene
lab-cross-short-list = Trova uno schema in una lista corta, dove a caso ci si può bloccare
lab-cross-ordinary = Crea un cruciverba da una lista normale
lab-cross-whole-list = Crea un cruciverba dalla lista intera
lab-cross-no-puzzle = con la lista caricata non si forma un cruciverba che rispetti le quattro regole
lab-cross-no-puzzle-fix = carica una lista più lunga, oppure togli `current`
