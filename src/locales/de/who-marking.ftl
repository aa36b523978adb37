### Programme zu „Wer ist es?“ bewerten.

who-marking-check-example = Spielt das Beispiel aus der Aufgabe
who-marking-check-one-left = Gewinnt, wenn eine Person übrig ist
who-marking-check-several-left = Verliert, wenn mehrere Personen übrig sind
who-marking-check-one-then-nobody = Verliert, wenn erst eine Person übrig ist und dann keine
who-marking-check-last-column = Liest die letzte Spalte, die mit einem Zeilenumbruch endet
who-marking-check-one-left-early = Macht weiter, wenn schon früh nur eine Person übrig ist
who-marking-check-nobody-left-early = Verliert, wenn schon früh niemand mehr übrig ist
who-marking-check-every-attribute = Beantwortet eine Frage zu jedem Merkmal
who-marking-check-no = Beantwortet Fragen nach dem Wert NO

who-marking-no-names = Keine Namen gefunden
who-marking-no-names-why = In der Ausgabe steht kein Name einer Person.
who-marking-wrong-roster = Falsche Liste aller Personen
who-marking-wrong-roster-why = Die Ausgabe soll mit einer Liste aller Personen beginnen.
who-marking-wrong-list = Falsche Liste nach einer Frage
who-marking-wrong-list-why = Die Liste nach Frage { $number } ({ $attribute }) ist falsch.
who-marking-names-missing =
    { $count ->
        [one] { $names } fehlt.
       *[other] { $names } fehlen.
    }
who-marking-names-extra =
    { $count ->
        [one] { $names } steht in der Liste, ist aber schon ausgeschieden.
       *[other] { $names } stehen in der Liste, sind aber schon ausgeschieden.
    }
who-marking-extra-names-why = Nach der Liste zur letzten Frage stehen in der Ausgabe weitere Namen: { $names }.
who-marking-missing-list = Hört zu früh auf
who-marking-missing-list-why = Die Liste nach Frage { $number } ({ $attribute }) fehlt. Sie soll { $names } enthalten.

who-marking-nobody-left = Am Ende ist niemand übrig, also ist das Spiel verloren.
who-marking-one-left = Am Ende ist nur { $name } übrig, also ist das Spiel gewonnen.
who-marking-several-left =
    { $count ->
        [one] Am Ende ist { $count } Person übrig, also ist das Spiel verloren.
       *[other] Am Ende sind { $count } Personen übrig, also ist das Spiel verloren.
    }
who-marking-wrong-verdict = Falsches Ergebnis
who-marking-says-won = Das Programm meldet einen Sieg.
who-marking-says-lost = Das Programm meldet eine Niederlage.
who-marking-no-verdict = Kein Ergebnis
who-marking-no-verdict-why = Das Programm meldet das nicht.
who-marking-early-verdict = Nennt das Ergebnis zu früh
who-marking-early-verdict-why = Das Programm meldet schon vor der letzten Frage einen Sieg, aber am Ende ist das Spiel verloren.

who-marking-line-missing = Die Ausgabe endet dort, wo die Originalaufgabe noch { $expected } ausgibt.
who-marking-line-extra = Nach dem Ergebnis soll nichts mehr kommen, aber die Ausgabe geht mit { $found } weiter.

who-marking-nobody-left-wins = Gewinnt, wenn niemand übrig ist
    .advice = Das Spiel ist nur gewonnen, wenn genau eine Person übrig ist.
who-marking-several-left-win = Gewinnt, wenn mehrere übrig sind
    .advice = Das Spiel ist nur gewonnen, wenn genau eine Person übrig ist.
who-marking-forgets-earlier-questions = Vergisst die früheren Fragen
    .advice = Anscheinend filtert das Programm jedes Mal alle Personen. Eine Frage filtert aber nur die, die noch übrig sind.
who-marking-keeps-list-if-empty = Übergeht eine Frage ohne Treffer
    .advice = Anscheinend behält das Programm die alte Liste, wenn eine Frage auf niemanden zutrifft. Dann ist aber niemand mehr übrig.
who-marking-stops-at-one = Hört auf, sobald eine Person übrig ist
    .advice = Anscheinend hört das Programm auf, sobald nur eine Person übrig ist. Das Ergebnis steht aber erst nach der letzten Frage fest.
who-marking-skips-last-question = Überspringt die letzte Frage
    .advice = Anscheinend überspringt das Programm die letzte Zeile der Fragendatei.
who-marking-skips-first-question = Überspringt die erste Frage
    .advice = Anscheinend überspringt das Programm die erste Zeile der Fragendatei. Diese Datei hat keine Kopfzeile.
who-marking-line-break-in-last-column = Zeilenumbruch bleibt in der letzten Spalte
    .advice = Kein Wert der letzten Spalte passt jemals. Entferne den Zeilenumbruch am Ende jeder Zeile, bevor du sie zerlegst.
who-marking-loses-first-character = Verliert die erste Person
    .advice = Anscheinend überspringt das Programm am Anfang der Tabelle zwei Zeilen. Nur die erste ist die Kopfzeile.
who-marking-loses-last-character = Verliert die letzte Person
    .advice = Anscheinend überspringt das Programm die letzte Zeile der Tabelle.
who-marking-removes-while-looping = Löscht beim Durchlaufen aus der Liste
    .advice = Anscheinend löscht das Programm Personen aus der Liste, die es gerade durchläuft. Dadurch übersieht die Schleife jeweils die nächste. Baue eine neue Liste auf.

who-marking-error-expected = diese Datei listet die Personen nicht so auf wie die Originalaufgabe
who-marking-error-expected-fix = lege personaggi.txt und domande.txt in den Ordner des Testfalls
