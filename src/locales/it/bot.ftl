### The user's own bots: functions that get a turn and return a move.

bot-define-fix = un bot è una funzione con un solo parametro: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` non può essere un bot
bot-runs-command = il bot `{ $name }` non può eseguire comandi
bot-runs-command-fix = restituisci la mossa con `return`; `print` è permesso, e `print turn` mostra tutto ciò che il bot sa
bot-forbidden-move = il bot `{ $name }` ha restituito { $chosen }, ma { $reason }
bot-no-return = deve sempre terminare con `return` e una mossa
bot-not-a-text = una mossa è un testo
