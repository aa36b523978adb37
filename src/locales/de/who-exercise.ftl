### Programme zu „Wer ist es?“ bewerten.

who-exercise-check-example = Macht beim Beispiel aus der Aufgabe keinen anderen Fehler
who-exercise-check-roster = Gibt zuerst alle Personen aus
who-exercise-check-lists = Gibt nach jeder Frage die Personen aus, die zu allen bisherigen Fragen passen
who-exercise-check-ordinary = Wertet zufällige Fragen richtig aus
who-exercise-check-one-left = Meldet einen Sieg, wenn eine Person übrig ist
who-exercise-check-several-left = Meldet eine Niederlage, wenn mehrere Personen übrig sind
who-exercise-check-one-then-nobody = Meldet eine Niederlage, wenn niemand übrig ist
who-exercise-check-last-column = Liest die letzte Spalte, die mit einem Zeilenumbruch endet
who-exercise-check-one-left-early = Macht weiter, wenn schon früh nur eine Person übrig ist
who-exercise-check-nobody-left-early = Lässt die Liste leer, sobald niemand mehr übrig ist
who-exercise-check-every-attribute = Beantwortet eine Frage zu jedem Merkmal
who-exercise-check-no = Beantwortet Fragen nach dem Wert NO

who-exercise-slip-no-names = Keine Namen gefunden
who-exercise-no-names = In der Ausgabe steht kein Name einer Person.
who-exercise-slip-wrong-roster = Falsche Liste aller Personen
who-exercise-wrong-roster = Die Ausgabe soll mit einer Liste aller Personen beginnen.
who-exercise-slip-wrong-list = Falsche Liste nach einer Frage
who-exercise-wrong-list = Die Liste nach Frage { $number } ({ $attribute }) ist falsch.
who-exercise-names-missing =
    { $count ->
        [one] { $names } fehlt.
       *[other] { $names } fehlen.
    }
who-exercise-names-extra =
    { $count ->
        [one] { $names } steht in der Liste, ist aber schon ausgeschieden.
       *[other] { $names } stehen in der Liste, sind aber schon ausgeschieden.
    }
who-exercise-extra-names-why = Nach der Liste zur letzten Frage stehen in der Ausgabe weitere Namen: { $names }.
who-exercise-slip-missing-list = Hört zu früh auf
who-exercise-missing-list = Die Liste nach Frage { $number } ({ $attribute }) fehlt. Sie soll { $names } enthalten.

who-exercise-nobody-left = Am Ende ist niemand übrig, also ist das Spiel verloren.
who-exercise-one-left = Am Ende ist nur { $name } übrig, also ist das Spiel gewonnen.
who-exercise-several-left =
    { $count ->
        [one] Am Ende ist { $count } Person übrig, also ist das Spiel verloren.
       *[other] Am Ende sind { $count } Personen übrig, also ist das Spiel verloren.
    }
who-exercise-slip-wrong-verdict = Falsches Ergebnis
who-exercise-says-won = Das Programm meldet einen Sieg.
who-exercise-says-lost = Das Programm meldet eine Niederlage.
who-exercise-slip-no-verdict = Kein Ergebnis
who-exercise-no-verdict = Das Programm meldet das nicht.
who-exercise-slip-early-verdict = Nennt das Ergebnis zu früh
who-exercise-early-verdict = Das Programm meldet schon vor der letzten Frage einen Sieg, aber am Ende ist das Spiel verloren.

who-exercise-line-missing = Die Ausgabe endet dort, wo die Originalaufgabe noch { $expected } ausgibt.
who-exercise-line-extra = Nach dem Ergebnis soll nichts mehr kommen, aber die Ausgabe geht mit { $found } weiter.

who-exercise-slip-nobody-left-wins = Meldet einen Sieg, wenn niemand übrig ist
    .advice = Das Spiel ist nur gewonnen, wenn genau eine Person übrig ist.
who-exercise-slip-several-left-win = Meldet bei mehreren Personen einen Sieg
    .advice = Das Spiel ist nur gewonnen, wenn genau eine Person übrig ist.
who-exercise-slip-forgets-earlier-questions = Vergisst die früheren Fragen
    .advice = Anscheinend filtert das Programm jedes Mal alle Personen. Eine Frage filtert aber nur die, die noch übrig sind.
who-exercise-slip-keeps-list-if-empty = Übergeht eine Frage ohne Treffer
    .advice = Anscheinend behält das Programm die alte Liste, wenn eine Frage auf niemanden zutrifft. Dann ist aber niemand mehr übrig.
who-exercise-slip-stops-at-one = Hört auf, sobald eine Person übrig ist
    .advice = Anscheinend hört das Programm auf, sobald nur eine Person übrig ist. Das Ergebnis steht aber erst nach der letzten Frage fest.
who-exercise-slip-skips-last-question = Überspringt die letzte Frage
    .advice = Anscheinend überspringt das Programm die letzte Zeile der Fragendatei.
who-exercise-slip-skips-first-question = Überspringt die erste Frage
    .advice = Anscheinend überspringt das Programm die erste Zeile der Fragendatei. Diese Datei hat keine Kopfzeile.
who-exercise-slip-line-break-in-last-column = Zeilenumbruch bleibt in der letzten Spalte
    .advice = Kein Wert der letzten Spalte passt jemals. Entferne den Zeilenumbruch am Ende jeder Zeile, bevor du sie zerlegst.
who-exercise-slip-loses-first-character = Übersieht die erste Person
    .advice = Anscheinend überspringt das Programm am Anfang der Tabelle zwei Zeilen. Nur die erste ist die Kopfzeile.
who-exercise-slip-loses-last-character = Übersieht die letzte Person
    .advice = Anscheinend überspringt das Programm die letzte Zeile der Tabelle.
who-exercise-slip-removes-while-looping = Löscht beim Durchlaufen aus der Liste
    .advice = Anscheinend löscht das Programm Personen aus der Liste, die es gerade durchläuft. Dadurch übersieht die Schleife jeweils die nächste. Baue eine neue Liste auf.

who-exercise-error-expected = diese Datei listet die Personen nicht so auf wie die Originalaufgabe
who-exercise-error-expected-fix = lege personaggi.txt und domande.txt in den Ordner des Testfalls
