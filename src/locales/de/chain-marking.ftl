### Programme zur Wortkette bewerten.

chain-marking-check-opening = Beginnt mit einem Wort zum gewählten Thema
chain-marking-check-random-opening = Beginnt mit einem zufälligen Wort
chain-marking-check-right-words = Nimmt richtige Wörter an
chain-marking-check-unknown-words = Lehnt Wörter ab, die nicht zum Thema gehören
chain-marking-check-wrong-letters = Lehnt Wörter mit falschem Anfangsbuchstaben ab
chain-marking-check-used-words = Lehnt schon benutzte Wörter ab
chain-marking-check-bot-words = Antwortet mit passenden, unbenutzten Wörtern
chain-marking-check-ending = Beendet das Spiel, wenn kein Wort mehr übrig ist

chain-marking-slip-no-opening = Der Bot nennt kein erstes Wort
chain-marking-slip-no-typed-words = Im Protokoll fehlen die Eingaben
chain-marking-slip-theme-ignored = Die Wahl des Themas wirkt nicht
chain-marking-slip-fixed-opening = Das erste Wort ist nicht zufällig
chain-marking-slip-refuses-right-word = Lehnt ein richtiges Wort ab
chain-marking-slip-accepts-unknown-word = Nimmt ein themenfremdes Wort an
chain-marking-slip-accepts-wrong-letter = Erlaubt einen falschen Anfangsbuchstaben
chain-marking-slip-accepts-used-word = Nimmt ein schon benutztes Wort an
chain-marking-slip-bot-unknown-word = Der Bot nennt ein themenfremdes Wort
chain-marking-slip-bot-wrong-letter = Das Wort des Bots beginnt falsch
chain-marking-slip-bot-repeats = Der Bot wiederholt ein Wort
chain-marking-slip-bot-gives-up = Der Bot gibt zu früh auf
chain-marking-slip-game-ends-early = Das Spiel endet zu früh
chain-marking-slip-game-goes-on = Spielt weiter, obwohl der Bot verloren hat
chain-marking-slip-wrong-winner = Das Ergebnis ist falsch oder fehlt

chain-marking-no-opening = Das erste Wort des Bots wurde nicht gefunden. Der Bot muss das Spiel beginnen oder auf das erste Wort des Spielers antworten, und zwar mit einem Wort aus einer Liste der Abgabe oder der Originalaufgabe.
chain-marking-no-opening-in-transcript = Das erste Wort des Bots wurde nicht gefunden. Wenn das Programm eigene Wortlisten hat, ergänze `case=DIR`: einen Ordner, in dem diese Listen als words.txt liegen.
chain-marking-no-typed-words = Auf das erste Wort des Bots folgt keine Eingabe. Das Protokoll muss auch enthalten, was eingetippt wurde.
chain-marking-opening-of-other-theme = Der Bot beginnt mit { $word }, aber das gehört nicht zum gewählten Thema.
chain-marking-same-theme = Die Themen { $first } und { $second } benutzen dieselbe Wortliste: Der Bot hat mit { $first_word } und mit { $second_word } begonnen.
chain-marking-fixed-opening = Der Bot hat bei jedem Start mit { $word } begonnen, auch einige Sekunden später. Das erste Wort soll zufällig sein.
chain-marking-refuses-right-word = Das Programm lehnt { $word } ab. Dieses Wort gehört aber zum Thema, beginnt mit dem richtigen Buchstaben und ist noch unbenutzt.
chain-marking-accepts-unknown = Das Programm nimmt { $word } an, obwohl das Wort nicht zum Thema gehört.
chain-marking-accepts-used = Das Programm nimmt { $word } an, obwohl das Wort schon benutzt wurde.
chain-marking-accepts-letter = Das Programm nimmt { $word } an, obwohl das Wort nicht mit { $letter } beginnt.
chain-marking-bot-unknown = Der Bot nennt { $word }, obwohl das Wort nicht zum Thema gehört.
chain-marking-bot-repeats = Der Bot nennt { $word }, obwohl das Wort schon benutzt wurde.
chain-marking-bot-letter = Der Bot nennt { $word }, obwohl das Wort nicht mit { $letter } beginnt.
chain-marking-no-answer = Der Bot soll ein unbenutztes Wort zum Thema nennen, das mit { $letter } beginnt, oder aufgeben, wenn es keines gibt. Das Programm gibt { $text } aus.
chain-marking-bot-gives-up = Der Bot nennt kein Wort, obwohl { $word } möglich wäre.
chain-marking-ends-early = Das Programm beendet das Spiel, obwohl der Spieler noch { $word } nennen könnte.
chain-marking-no-result = Kein unbenutztes Wort beginnt mit { $letter }. Das Programm soll also melden, dass der Bot verloren hat. Es gibt aber nichts aus.
chain-marking-goes-on = Kein unbenutztes Wort beginnt mit { $letter }, also hat der Bot verloren. Das Programm fragt trotzdem nach dem nächsten Wort.
chain-marking-player-has-won = Kein unbenutztes Wort beginnt mit { $letter }, also hat der Spieler gewonnen. Das Programm gibt { $text } aus.
chain-marking-bot-has-won = Der Bot hat gerade ein Wort genannt, also hat er nicht verloren. Das Programm gibt { $text } aus.
chain-marking-words-so-far = Die bisherigen Wörter: { $words }.
chain-marking-original-lists = Das Programm wurde nach den Wortlisten der Originalaufgabe bewertet.

chain-marking-no-list = es wurde keine Wortliste gefunden
chain-marking-no-list-fix = schreibe zu jedem Thema mindestens { $count } Wörter, in einzelnen Zeilen oder durch Kommas getrennt
