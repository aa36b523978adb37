### The user's own bots: functions that get a turn and return a move.

bot-define-fix = un bot è una funzione con un solo parametro: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` non può essere un bot
bot-runs-command = il bot `{ $name }` non può eseguire comandi
bot-runs-command-fix = restituisci la mossa con `return`; `print` è permesso, e `print turn` mostra tutto ciò che il bot sa
bot-forbidden-move = il bot `{ $name }` ha restituito { $chosen }, ma { $reason }
bot-no-return = deve sempre terminare con `return` e una mossa
bot-not-a-text = una mossa è un testo

bot-word-unknown = quella parola non è nella lista
bot-word-used = quella parola è già stata detta
bot-word-wrong-letter = la parola deve cominciare per «{ $letter }»
bot-word-fix = restituisci una parola di `turn.words`
bot-question-unknown = non è né una domanda né un nome
bot-question-useless = quella domanda ha la stessa risposta per tutti i personaggi rimasti
bot-question-compares = un bot può chiedere solo di un valore, non con `<` o `>`
bot-question-fix = restituisci il campo `question` di un elemento di `turn.questions`, oppure un nome di `turn.remaining`
bot-step-unknown = non è un singolo passo
bot-step-fix = restituisci "n", "s", "e" oppure "o"; `turn.open` contiene i passi sicuri

bot-only-in-duel = `bot=` vale solo per un duello
bot-only-in-duel-fix = scrivi `who new duel bot={ $name }`
bot-walk-heading = { $count ->
    [one] <b>{ $name }</b> dopo { $count } passo
    *[other] <b>{ $name }</b> dopo { $count } passi
    }
bot-walk-won = <good>Il bot ha raggiunto l'uscita.</good>
bot-walk-hole = <bad>Il bot è caduto in una buca.</bad>
bot-walk-off-grid = <bad>Il bot è uscito dalla griglia.</bad>
bot-walk-stopped = Il bot non ha ancora trovato l'uscita. `limit=` permette più passi.
bot-walk-is-shortest = Nessun percorso è più breve.
bot-walk-shortest = Il percorso più breve ha lunghezza { $count }.
bot-walk-longer = Il percorso più breve ha lunghezza { $count }. Quello del bot è lungo { $ratio } volte tanto.
