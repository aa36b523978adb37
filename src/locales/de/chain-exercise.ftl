### Programme zur Wortkette bewerten.

chain-exercise-check-opening = Beginnt mit einem Wort zum gewählten Thema
chain-exercise-check-random-opening = Beginnt mit einem zufälligen Wort
chain-exercise-check-right-words = Nimmt richtige Wörter an
chain-exercise-check-unknown-words = Lehnt Wörter ab, die nicht zum Thema gehören
chain-exercise-check-wrong-letters = Lehnt Wörter mit falschem Anfangsbuchstaben ab
chain-exercise-check-used-words = Lehnt schon benutzte Wörter ab
chain-exercise-check-bot-words = Antwortet mit passenden, unbenutzten Wörtern
chain-exercise-check-ending = Beendet das Spiel, wenn kein Wort mehr übrig ist

chain-exercise-slip-no-opening = Der Bot nennt kein erstes Wort
chain-exercise-slip-no-list = Die Wortliste des Programms wurde nicht gefunden
chain-exercise-slip-no-typed-words = Im Protokoll fehlen die Eingaben
chain-exercise-slip-theme-ignored = Die Wahl des Themas wirkt nicht
chain-exercise-slip-fixed-opening = Das erste Wort ist nicht zufällig
chain-exercise-slip-refuses-right-word = Lehnt ein richtiges Wort ab
chain-exercise-slip-accepts-unknown-word = Nimmt ein themenfremdes Wort an
chain-exercise-slip-accepts-wrong-letter = Erlaubt einen falschen Anfangsbuchstaben
chain-exercise-slip-accepts-used-word = Nimmt ein schon benutztes Wort an
chain-exercise-slip-listed-twice = Nimmt ein doppeltes Wort der Liste zweimal an
chain-exercise-slip-bot-unknown-word = Der Bot nennt ein themenfremdes Wort
chain-exercise-slip-bot-wrong-letter = Das Wort des Bots beginnt falsch
chain-exercise-slip-bot-repeats = Der Bot wiederholt ein Wort
chain-exercise-slip-bot-gives-up = Der Bot gibt zu früh auf
chain-exercise-slip-game-ends-early = Das Spiel endet zu früh
chain-exercise-slip-game-goes-on = Spielt weiter, obwohl der Bot verloren hat
chain-exercise-slip-wrong-winner = Das Ergebnis ist falsch oder fehlt

chain-exercise-no-opening = Es wurde kein erstes Wort des Bots gefunden. Der Bot muss das Spiel eröffnen oder auf das erste Wort des Spielers antworten, mit einem Wort aus der Liste des Programms. Wenn das Programm seine Liste auf ungewöhnliche Weise aufbaut, ergänze `case=DIR`, einen Ordner mit dieser Liste in words.txt.
chain-exercise-no-own-list = Die Wortliste des Programms wurde weder im Quelltext noch in den Dateien gefunden, die es öffnet. Deshalb lassen sich seine Spiele nicht bewerten. Ergänze `case=DIR`, einen Ordner mit dieser Liste in words.txt.
chain-exercise-no-opening-in-transcript = Das erste Wort des Bots wurde nicht gefunden. Wenn das Programm eigene Wortlisten hat, ergänze `case=DIR`: einen Ordner, in dem diese Listen als words.txt liegen.
chain-exercise-no-typed-words = Auf das erste Wort des Bots folgt keine Eingabe. Das Protokoll muss auch enthalten, was eingetippt wurde.
chain-exercise-opening-of-other-theme = Der Bot beginnt mit { $word }, aber das gehört nicht zum gewählten Thema.
chain-exercise-same-theme = Die Themen { $first } und { $second } benutzen dieselbe Wortliste: Der Bot hat mit { $first_word } und mit { $second_word } begonnen.
chain-exercise-fixed-opening = Der Bot hat bei jedem Start mit { $word } begonnen, auch einige Sekunden später. Das erste Wort soll zufällig sein.
chain-exercise-refuses-right-word = Das Programm lehnt { $word } ab. Dieses Wort gehört aber zum Thema, beginnt mit dem richtigen Buchstaben und ist noch unbenutzt.
chain-exercise-no-comma = Im Quelltext fehlt das Komma vor diesem Wort.
chain-exercise-accepts-unknown = Das Programm nimmt { $word } an, obwohl das Wort nicht zum Thema gehört.
chain-exercise-accepts-used = Das Programm nimmt { $word } an, obwohl das Wort schon benutzt wurde.
chain-exercise-listed-twice = Die Liste enthält dieses Wort zweimal, aber es darf trotzdem nur einmal genannt werden.
chain-exercise-accepts-letter = Das Programm nimmt { $word } an, obwohl das Wort nicht mit { $letter } beginnt.
chain-exercise-bot-unknown = Der Bot nennt { $word }, obwohl das Wort nicht zum Thema gehört.
chain-exercise-bot-repeats = Der Bot nennt { $word }, obwohl das Wort schon benutzt wurde.
chain-exercise-bot-letter = Der Bot nennt { $word }, obwohl das Wort nicht mit { $letter } beginnt.
chain-exercise-no-answer = Der Bot soll ein unbenutztes Wort zum Thema nennen, das mit { $letter } beginnt, oder aufgeben, wenn es keines gibt. Das Programm gibt { $text } aus.
chain-exercise-bot-gives-up = Der Bot nennt kein Wort, obwohl { $word } möglich wäre.
chain-exercise-ends-early = Das Programm beendet das Spiel, obwohl der Spieler noch { $word } nennen könnte.
chain-exercise-no-result = Kein unbenutztes Wort beginnt mit { $letter }. Das Programm soll also melden, dass der Bot verloren hat. Es gibt aber nichts aus.
chain-exercise-goes-on = Kein unbenutztes Wort beginnt mit { $letter }, also hat der Bot verloren. Das Programm fragt trotzdem nach dem nächsten Wort.
chain-exercise-player-has-won = Kein unbenutztes Wort beginnt mit { $letter }, also hat der Spieler gewonnen. Das Programm gibt { $text } aus.
chain-exercise-bot-has-won = Der Bot hat gerade ein Wort genannt, also hat er nicht verloren. Das Programm gibt { $text } aus.
chain-exercise-words-so-far = Die bisherigen Wörter: { $words }.
chain-exercise-original-lists = Das Programm wurde nach den Wortlisten der Originalaufgabe bewertet.
chain-exercise-list-used = Das Programm wurde nach der Liste in { $file } bewertet, die mit { $first } beginnt (Anzahl der Wörter: { $count }).

chain-exercise-no-list = es wurde keine Wortliste gefunden
chain-exercise-no-list-fix = schreibe zu jedem Thema mindestens { $count } Wörter, in einzelnen Zeilen oder durch Kommas getrennt
