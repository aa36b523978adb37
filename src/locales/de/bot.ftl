### The user's own bots: functions that get a turn and return a move.

bot-define-fix = ein Bot ist eine Funktion mit genau einem Parameter: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` kann kein Bot sein
bot-runs-command = der Bot `{ $name }` darf keine Befehle ausführen
bot-runs-command-fix = gib den Zug mit `return` zurück; `print` ist erlaubt, und `print turn` zeigt alles, was der Bot weiß
bot-forbidden-move = der Bot `{ $name }` hat { $chosen } zurückgegeben, aber { $reason }
bot-no-return = er muss in jedem Fall mit `return` und einem Zug enden
bot-not-a-text = ein Zug ist ein Text
