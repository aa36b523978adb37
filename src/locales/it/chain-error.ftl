### Errori e avvisi della Catena di parole.

chain-error-no-list = non c'è nessuna lista di parole in gioco
chain-error-no-list-fix = inizia una partita con `chain new it-animals`, oppure guarda le categorie con `chain new`
chain-error-options-without-theme = le opzioni sono state ignorate perché manca la categoria, come in `chain new it-animals bot=perfect`
chain-error-start-fix = togli `start=`, oppure scrivi `start=me`
chain-error-lenient-and-strict = `lenient` e `strict` si escludono a vicenda
chain-error-lenient-and-strict-fix = scrivi solo una delle due opzioni
chain-error-bot-with-teams = in una partita a squadre il bot non gioca
chain-error-bot-with-teams-fix = togli `bot=` oppure `players=`
chain-error-team-count = per una partita servono da 2 a { $most } squadre
chain-error-team-name-long = il nome { $name } ha più di { $most } caratteri
chain-error-team-name-repeated = due squadre si chiamano { $name }
chain-error-teams-fix = separa i nomi con virgole e senza spazi, come in `players=Rossa,Blu`
chain-error-pass-alone = solo una squadra può passare il turno
chain-error-pass-alone-fix = contro il bot usa `chain hint` oppure `chain resign`
chain-error-solve-many-teams = questi risultati valgono per due giocatori, ma le squadre in gioco sono di più

chain-error-not-listed = { $word } non è nella lista
chain-error-not-listed-fix = `chain words` mostra le parole non ancora usate
chain-error-already-listed = { $word } è già nella lista
chain-error-not-a-word = { $word } non può entrare nella lista
chain-error-not-a-word-fix = una parola deve avere almeno una lettera e al massimo { $most } caratteri
chain-error-last-word = questa è l'unica parola della lista, che non può restare vuota
chain-error-last-word-fix = prima aggiungi un'altra parola con `chain add`
chain-error-not-one-letter = questa non è una singola lettera
chain-error-not-one-letter-fix = scrivi una lettera sola, come in `chain words a`
