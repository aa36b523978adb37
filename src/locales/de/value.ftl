### Fehler beim Auswerten von Ausdrücken und Variablen.

value-unknown-name = `{ $name }` ist weder eine Variable noch ein Feld der letzten Antwort
value-names-fix = diese Namen gibt es: { $names }
value-names-and-guess-fix = meintest du `{ $meant }`? Diese Namen gibt es: { $names }
value-no-names-fix = lege mit `let` eine Variable an, oder führe zuerst einen Befehl aus; Text gehört in "Anführungszeichen"
value-null-in-command = `{ $name }` ist `null` und lässt sich deshalb nicht in einen Befehl einsetzen
value-null-in-command-fix = prüfe das vorher mit `if { $name } != null:`

value-the-number = die Zahl { $value }
value-the-text = der Text { $value }
value-the-list = die Liste { $value }
value-the-object = das Objekt { $value }

value-wrong-operands = { $left } und { $right } lassen sich nicht mit `{ $operator }` verknüpfen
value-not-a-condition = eine Bedingung muss wahr oder falsch sein, aber hier steht { $value }
value-not-a-condition-fix = vergleiche den Wert mit einem anderen, zum Beispiel mit `==` oder `>`
value-not-a-count = die Anzahl der Wiederholungen muss eine ganze Zahl ab 0 sein, aber hier steht { $value }
value-no-length = { $value } hat keine Länge
value-no-length-fix = `len` erwartet einen Text oder eine Liste
value-no-parts = { $value } hat kein Element { $index }
value-no-parts-fix = bei Listen und Texten gibst du eine ganze Zahl an, wie in `x[0]`, bei Objekten einen Namen, wie in `x.field`
value-no-such-field = dieses Objekt hat kein Feld `{ $name }`
value-no-such-index = das Element { $index } gibt es nicht, denn die Länge ist { $count }
value-no-such-index-fix = das erste Element hat den Index 0, das letzte den Index -1
value-division-by-zero = durch null kann man nicht teilen
value-division-by-zero-fix = prüfe den Divisor vorher mit `if`
value-too-large = diese Zahl ist zu groß
value-too-large-fix = nimm ganze Zahlen mit höchstens 18 Stellen

value-assertion-failed = die Bedingung ist falsch
value-assertion-failed-because = die Bedingung ist falsch: { $values }
value-is = `{ $name }` ist { $value }

value-no-matching-file = keine Datei passt zum Muster { $pattern }
value-no-matching-file-fix = prüfe den Ordner; Pfade in einem Skript gehen vom Ordner des Skripts aus

value-list-too-long = diese Liste ist zu lang: eine Liste darf höchstens { $mebibytes } MiB groß sein, das sind etwa eine Million Elemente
value-list-too-long-fix = suche nach einer Endlosschleife; `for i in range(N)` legt keine Liste an
value-list-too-deep = mehr als { $most } Listen sind ineinander verschachtelt
value-too-much-memory = alle Werte zusammen sind zu groß: sie dürfen höchstens { $mebibytes } MiB belegen
value-too-much-memory-fix = behalte weniger lange Listen und Texte; `let NAME = null` gibt eine Variable frei
value-print-too-long = das ist zu viel für eine Ausgabe: die Grenze liegt bei { $mebibytes } MiB
value-print-too-long-fix = zeige weniger Werte, oder mit `len` nur ihre Länge
value-too-many-steps = diese Zeile ist nach { $most } Schritten nicht fertig
value-no-items = { $value } lässt sich nicht mit einer Schleife durchlaufen
value-no-items-fix = nimm eine Liste oder einen Text; `range(N)` liefert die Zahlen von 0 bis N − 1
value-unknown-function = es gibt keine Funktion `{ $name }`
value-unknown-function-fix = definiere sie mit `def`; es gibt die Funktionen { $names }
value-function-as-value-fix = das ist eine Funktion; rufe sie mit `{ $usage }` auf
value-wrong-argument-count = `{ $name }` bekommt die falsche Anzahl von Argumenten: { $given } statt { $wanted }
value-wrong-arguments = für `{ $name }` passt das nicht: { $values }
value-no-arguments = `{ $name }` braucht einen Wert in den Klammern
value-takes-no-key = nur `min`, `max` und `sorted` nehmen einen Schlüssel an
value-empty-list = `{ $name }` braucht mindestens ein Element, aber es gibt keines
value-empty-list-fix = prüfe vorher die Länge, etwa mit `if len(xs) > 0:`
value-recursion-too-deep = die Rekursion ist zu tief: `{ $name }` wird aufgerufen, während { $depth } Aufrufe noch laufen
value-recursion-too-deep-fix = gib der Funktion eine Abbruchbedingung, bei der sie sich nicht mehr selbst aufruft, oder nimm eine Schleife
