### The user's own bots: functions that get a turn and return a move.

bot-define-fix = ein Bot ist eine Funktion mit genau einem Parameter: `def { $name }(turn):`
bot-wrong-parameters = `{ $function }` kann kein Bot sein
bot-runs-command = der Bot `{ $name }` darf keine Befehle ausführen
bot-runs-command-fix = gib den Zug mit `return` zurück; `print` ist erlaubt, und `print turn` zeigt alles, was der Bot weiß
bot-forbidden-move = der Bot `{ $name }` hat { $chosen } zurückgegeben, aber { $reason }
bot-no-return = er muss in jedem Fall mit `return` und einem Zug enden
bot-not-a-text = ein Zug ist ein Text

bot-word-unknown = dieses Wort steht nicht in der Liste
bot-word-used = dieses Wort wurde schon genannt
bot-word-wrong-letter = das Wort muss mit „{ $letter }“ beginnen
bot-word-fix = gib ein Wort aus `turn.words` zurück
bot-question-unknown = das ist weder eine Frage noch ein Name
bot-question-useless = diese Frage hat für alle übrigen Personen dieselbe Antwort
bot-question-compares = ein Bot darf nur nach einem Wert fragen, nicht mit `<` oder `>`
bot-question-fix = gib das Feld `question` eines Elements von `turn.questions` zurück, oder einen Namen aus `turn.remaining`
bot-step-unknown = das ist kein einzelner Schritt
bot-step-fix = gib "n", "s", "e" (Osten) oder "o" (Westen) zurück; `turn.open` enthält die sicheren Schritte

bot-only-in-duel = `bot=` gilt nur für ein Duell
bot-only-in-duel-fix = schreibe `who new duel bot={ $name }`
bot-walk-heading = { $count ->
    [one] <b>{ $name }</b> nach { $count } Schritt
    *[other] <b>{ $name }</b> nach { $count } Schritten
    }
bot-walk-won = <good>Der Bot hat den Ausgang erreicht.</good>
bot-walk-hole = <bad>Der Bot ist in ein Loch gefallen.</bad>
bot-walk-off-grid = <bad>Der Bot hat das Gitter verlassen.</bad>
bot-walk-stopped = Der Bot hat den Ausgang noch nicht gefunden. `limit=` erlaubt mehr Schritte.
bot-walk-is-shortest = Kein Weg ist kürzer.
bot-walk-shortest = Der kürzeste Weg hat die Länge { $count }.
bot-walk-longer = Der kürzeste Weg hat die Länge { $count }. Der Weg des Bots ist { $ratio }-mal so lang.
