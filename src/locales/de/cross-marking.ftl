### Programme bewerten, die Kreuzworträtsel erzeugen.

cross-marking-check-ordinary = Hält die vier Regeln ein
cross-marking-check-accents = Unterscheidet Á von A und Ñ von N
cross-marking-check-few-words = Nimmt auch bei einer kurzen Liste kein Wort doppelt
cross-marking-check-repeated-lines = Nimmt ein Wort nur einmal, auch wenn die Liste es wiederholt
cross-marking-check-clues = Gibt zu jedem Wort den Hinweis aus
cross-marking-check-variety = Erzeugt jedes Mal ein anderes Rätsel
cross-marking-check-hidden = Zeigt ohne -s keine Lösung

cross-marking-no-grid = Kein gelöstes Gitter gefunden
cross-marking-no-grid-why = Die Ausgabe enthält kein Gitter mit Buchstaben. Mit der Option -s soll das Programm die Lösung ausgeben.
cross-marking-stray-letter = Ein Buchstabe gehört zu keinem Wort
cross-marking-stray-letter-why = Der Buchstabe { $letter } gehört weder zu { $word } noch zu einem Wort, das es kreuzt. Ein Rätsel besteht aus einem waagerechten Wort und senkrechten Wörtern, die es kreuzen (Regel 1).
cross-marking-short-across = Das waagerechte Wort ist zu kurz
cross-marking-short-across-why = Das waagerechte Wort { $word } ist zu kurz. Es hat die Länge { $count }, braucht aber mindestens { $least } Buchstaben (Regel 1).
cross-marking-crosses-neighbours = Kreuzt zwei benachbarte Buchstaben
cross-marking-crosses-neighbours-why = In { $word } werden die benachbarten Buchstaben { $letters } beide gekreuzt. Von zwei Buchstaben nebeneinander darf höchstens einer gekreuzt werden (Regel 2).
cross-marking-three-uncrossed = Lässt drei Buchstaben ungekreuzt
cross-marking-three-uncrossed-why = In { $word } wird keiner der benachbarten Buchstaben { $letters } gekreuzt. Von drei Buchstaben nebeneinander muss einer gekreuzt werden, auch am Anfang und am Ende des Wortes (Regel 3).
cross-marking-repeats-word = Nimmt ein Wort doppelt
cross-marking-repeats-word-why = { $word } kommt im Rätsel zweimal vor. Alle Wörter müssen verschieden sein (Regel 4).
cross-marking-ignores-accents = Beachtet Akzente nicht
cross-marking-ignores-accents-why = Im Gitter steht { $word }, in der Liste aber { $listed }. Ein Buchstabe mit Akzent ist ein anderer Buchstabe.
cross-marking-word-not-in-list = Ein Wort steht nicht in der Liste
cross-marking-word-not-in-list-why = { $word } steht im Gitter, aber nicht in der Wortliste.
cross-marking-missing-clue = Lässt einen Hinweis aus
cross-marking-missing-clue-why = In der Ausgabe fehlt der Hinweis zu { $word }.
cross-marking-same-puzzle = Erzeugt immer dasselbe Rätsel
cross-marking-same-puzzle-why = Bei jedem Start kam dasselbe Rätsel heraus. Die Wörter müssen zufällig gewählt werden.
cross-marking-shows-solution = Zeigt die Lösung auch ohne -s
cross-marking-shows-solution-why = Das Programm gibt die Lösung aus, obwohl es ohne die Option -s gestartet wurde.
cross-marking-no-puzzle = Gibt ohne -s nichts aus
cross-marking-no-puzzle-why = Ohne die Option -s gibt das Programm nichts aus. Es soll das leere Gitter und die Hinweise ausgeben.
