### Fehler und Warnungen der Wortkette.

chain-error-no-list = es ist noch keine Wortliste im Spiel
chain-error-no-list-fix = starte ein Spiel mit `chain new de-animals`, oder sieh dir mit `chain new` die Themen an
chain-error-options-without-theme = die Optionen gelten nur zusammen mit einem Thema, zum Beispiel `chain new de-animals bot=perfect`
chain-error-start-fix = lass `start=` weg, oder schreibe `start=me`
chain-error-lenient-and-strict = `lenient` und `strict` schließen sich aus
chain-error-lenient-and-strict-fix = gib nur eine der beiden Optionen an
chain-error-bot-with-teams = wenn Teams spielen, gibt es keinen Bot
chain-error-bot-with-teams-fix = lass `bot=` oder `players=` weg
chain-error-team-count = ein Spiel braucht 2 bis { $most } Teams
chain-error-team-name-long = der Name { $name } hat mehr als { $most } Zeichen
chain-error-team-name-repeated = zwei Teams heißen { $name }
chain-error-teams-fix = trenne die Namen mit Kommas und ohne Leerzeichen, zum Beispiel `players=Rot,Blau`
chain-error-pass-alone = nur ein Team kann passen
chain-error-pass-alone-fix = nimm gegen den Bot `chain hint` oder `chain resign`
chain-error-solve-many-teams = diese Ergebnisse gelten für zwei Teams, aber es spielen mehr mit

chain-error-not-listed = { $word } steht nicht in der Liste
chain-error-not-listed-fix = `chain words` zeigt die unbenutzten Wörter
chain-error-already-listed = { $word } steht schon in der Liste
chain-error-not-a-word = { $word } kann nicht in die Liste aufgenommen werden
chain-error-not-a-word-fix = ein Wort hat mindestens einen Buchstaben und höchstens { $most } Zeichen
chain-error-last-word = das ist das einzige Wort, und die Liste darf nicht leer sein
chain-error-last-word-fix = füge zuerst mit `chain add` ein anderes Wort hinzu
chain-error-not-one-letter = das ist kein einzelner Buchstabe
chain-error-not-one-letter-fix = gib genau einen Buchstaben an, zum Beispiel `chain words a`
