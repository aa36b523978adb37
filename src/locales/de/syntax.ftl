### Syntaxfehler in Anweisungen und Ausdrücken.

syntax-missing-colon = vor den Befehlen fehlen ein Doppelpunkt und ein Leerzeichen
syntax-missing-body = nach dem Doppelpunkt fehlt ein Befehl
syntax-missing-equals = nach dem Namen fehlt `=`
syntax-missing-values = auf den Namen müssen `in` und mindestens ein Wert folgen
syntax-missing-name = hier fehlt ein Name
syntax-bad-name = { $name } ist als Name nicht erlaubt
syntax-bad-name-fix = nimm Buchstaben, Ziffern und _, aber keine Ziffer am Anfang; `true`, `false`, `null`, `and`, `or`, `not` und `in` sind schon vergeben
syntax-blocks-too-deep = mehr als { $most } Anweisungen sind ineinander verschachtelt
syntax-blocks-too-deep-fix = schreibe die inneren Anweisungen in eine Funktion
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

syntax-missing-body-fix = schreibe ihn hinter den Doppelpunkt oder weiter eingerückt in die nächste Zeile
syntax-wrong-indentation = diese Zeile passt nicht zur Einrückung der Zeilen darüber
syntax-wrong-indentation-fix = rücke alle Zeilen eines Blocks gleich ein, und mische nicht Tabulatoren und Leerzeichen
syntax-stray-else = `{ $keyword }` muss auf ein `if` mit einem eingerückten Block folgen
syntax-stray-else-fix = schreibe den Rumpf von `if` in eigene Zeilen, und rücke dieses Wort genauso ein wie das `if`
syntax-stray-break = `{ $keyword }` darf nur in einer Schleife stehen
syntax-stray-break-fix = Schleifen sind `for`, `while` und `repeat`; ein Versuch kann keine Schleife verlassen, die um `trials` herum steht
syntax-stray-return = `return` darf nur in einer Funktion stehen
syntax-stray-return-fix = rücke es unter `def` ein; im Rumpf von `trials` legt `let` ein Ergebnis fest
syntax-inner-def = `def` darf nicht in einer anderen Anweisung stehen
syntax-inner-def-fix = definiere die Funktion vorher, außerhalb aller Blöcke
syntax-bad-parameters = hier müssen die Namen der Parameter folgen, in Klammern und durch Kommas getrennt
syntax-keyword-as-name-fix = mit diesem Wort beginnt eine Anweisung; wähle einen anderen Namen
syntax-name-twice = der Name `{ $name }` steht hier zweimal
syntax-name-twice-fix = benenne einen der beiden um
syntax-dependent-loops = in `trials` dürfen die Werte eines `for` nicht von `{ $name }` aus einem anderen abhängen
syntax-dependent-loops-fix = schreibe das erste `for` als Schleife um `trials` herum
syntax-double-quotes-fix = setze einen Text in gerade doppelte Anführungszeichen: "Text"
syntax-whole-division-fix = `//` gibt es nicht; schreibe `(a - a % b) / b` für die ganzzahlige Division
syntax-method-fix = Werte haben keine Methoden; schreibe `lower(text)`, oder `let xs = xs + [x]`, um eine Liste zu verlängern
