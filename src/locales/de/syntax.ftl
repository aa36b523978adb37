### Syntaxfehler in Anweisungen und Ausdrücken.

syntax-missing-colon = vor den Befehlen fehlen ein Doppelpunkt und ein Leerzeichen
syntax-missing-body = nach dem Doppelpunkt fehlt ein Befehl
syntax-missing-equals = nach dem Namen fehlt `=`
syntax-missing-values = auf den Namen müssen `in` und mindestens ein Wert folgen
syntax-missing-name = hier fehlt ein Name
syntax-bad-name = { $name } ist als Name nicht erlaubt
syntax-bad-name-fix = nimm Buchstaben, Ziffern und _, aber keine Ziffer am Anfang; `true`, `false`, `null`, `and`, `or`, `not` und `in` sind schon vergeben
syntax-blocks-too-deep = mehr als { $most } Anweisungen sind ineinander verschachtelt
syntax-blocks-too-deep-fix = schreibe die inneren Anweisungen in eine Datei, und rufe sie mit `run FILE` auf
syntax-missing-value = hier fehlt ein Wert
syntax-missing-value-fix = schreibe eine Zahl, einen "Text" in Anführungszeichen oder einen Namen
syntax-missing-bracket = hier fehlt `{ $bracket }`
syntax-missing-bracket-fix = schließe jede Klammer, die du öffnest
syntax-unexpected = { $text } passt nicht an diese Stelle
syntax-unexpected-fix = setze zwischen zwei Werte einen Operator wie `+` oder `==`, und setze Text in "Anführungszeichen"
syntax-single-equals-fix = zwei Werte vergleichst du mit `==`
syntax-semicolon-fix = `;` trennt Anweisungen nur in einem Rumpf, also nach einem Doppelpunkt; schreibe jede Anweisung in eine eigene Zeile
syntax-expression-too-deep = zu viele Klammern oder Vorzeichen sind verschachtelt; erlaubt sind { $most }
syntax-expression-too-deep-fix = gib einem Teil des Ausdrucks mit `let` einen Namen
