### Programme bewerten, die Kreuzworträtsel erzeugen.

cross-exercise-check-ordinary = Macht aus einer gewöhnlichen Liste ein Rätsel
cross-exercise-check-across = Hat genau ein waagerechtes Wort mit mindestens 8 Buchstaben
cross-exercise-check-neighbours = Kreuzt nie zwei Buchstaben nebeneinander
cross-exercise-check-uncrossed = Lässt nie drei Buchstaben nebeneinander ungekreuzt
cross-exercise-check-listed = Nimmt nur Wörter aus der Liste
cross-exercise-check-whole-list = Erzeugt ein Rätsel aus der ganzen Liste
cross-exercise-check-accents = Unterscheidet Á von A und Ñ von N
cross-exercise-check-few-words = Nimmt auch bei einer kurzen Liste kein Wort doppelt
cross-exercise-check-repeated-lines = Nimmt ein Wort nur einmal, auch wenn die Liste es wiederholt
cross-exercise-check-clues = Gibt zu jedem Wort den Hinweis aus
cross-exercise-check-variety = Erzeugt jedes Mal ein anderes Rätsel
cross-exercise-check-hidden = Zeigt ohne -s keine Lösung

cross-exercise-slip-no-grid = Kein gelöstes Gitter gefunden
cross-exercise-no-grid = Die Ausgabe enthält kein Gitter mit Buchstaben. Mit der Option -s soll das Programm die Lösung ausgeben.
cross-exercise-slip-stray-letter = Ein Buchstabe gehört zu keinem Wort
cross-exercise-stray-letter = Der Buchstabe { $letter } gehört weder zu { $word } noch zu einem Wort, das es kreuzt. Ein Rätsel besteht aus einem waagerechten Wort und senkrechten Wörtern, die es kreuzen (Regel 1).
cross-exercise-slip-short-across = Das waagerechte Wort ist zu kurz
cross-exercise-short-across = Das waagerechte Wort { $word } ist zu kurz. Es hat die Länge { $count }, braucht aber mindestens { $least } Buchstaben (Regel 1).
cross-exercise-slip-crosses-neighbours = Kreuzt zwei benachbarte Buchstaben
cross-exercise-crosses-neighbours = In { $word } werden die benachbarten Buchstaben { $letters } beide gekreuzt. Von zwei Buchstaben nebeneinander darf höchstens einer gekreuzt werden (Regel 2).
cross-exercise-slip-three-uncrossed = Lässt drei Buchstaben ungekreuzt
cross-exercise-three-uncrossed = In { $word } wird keiner der benachbarten Buchstaben { $letters } gekreuzt. Von drei Buchstaben nebeneinander muss einer gekreuzt werden, auch am Anfang und am Ende des Wortes (Regel 3).
cross-exercise-slip-repeats-word = Nimmt ein Wort doppelt
cross-exercise-repeats-word = { $word } kommt im Rätsel zweimal vor. Alle Wörter müssen verschieden sein (Regel 4).
cross-exercise-slip-ignores-accents = Beachtet Akzente nicht
cross-exercise-ignores-accents = Im Gitter steht { $word }, in der Liste aber { $listed }. Ein Buchstabe mit Akzent ist ein anderer Buchstabe.
cross-exercise-slip-word-not-in-list = Ein Wort steht nicht in der Liste
cross-exercise-word-not-in-list = { $word } steht im Gitter, aber nicht in der Wortliste.
cross-exercise-slip-missing-clue = Lässt einen Hinweis aus
cross-exercise-missing-clue = In der Ausgabe fehlt der Hinweis zu { $word }.
cross-exercise-slip-same-puzzle = Erzeugt immer dasselbe Rätsel
cross-exercise-same-puzzle = Bei jedem Start kam dasselbe Rätsel heraus. Die Wörter müssen zufällig gewählt werden.
cross-exercise-slip-shows-solution = Zeigt die Lösung auch ohne -s
cross-exercise-shows-solution = Das Programm gibt die Lösung aus, obwohl es ohne die Option -s gestartet wurde.
cross-exercise-slip-no-puzzle = Gibt ohne -s nichts aus
cross-exercise-no-puzzle = Ohne die Option -s gibt das Programm nichts aus. Es soll das leere Gitter und die Hinweise ausgeben.

cross-exercise-error-no-puzzle = aus der geladenen Liste lässt sich kein Rätsel nach den vier Regeln bauen
cross-exercise-error-no-puzzle-fix = lade eine längere Liste, oder lass `current` weg
