### Die Warnungen von „Wer ist es?“.

who-warning-twins = { $names } sind Zwillinge: keine Frage unterscheidet sie
who-warning-row-skipped = die Zeile { $row } wird übersprungen, weil sie keine Person beschreibt
who-warning-no-values = { $name } hat keine Werte, wird aber als Person gelesen
who-warning-short-row = die Zeile von { $name } hat zu wenige Zellen; die fehlenden gelten als leer
who-warning-no-heading = Spalte { $number } wird übersprungen, weil sie keine Überschrift hat
who-warning-row-numbers = Spalte { $number } wird übersprungen, weil sie nur die Zeilen nummeriert
who-warning-header-like-character = diese Zeile wird als Kopfzeile gelesen, sieht aber wie eine Person aus
who-warning-not-yes-or-no = { $value } ist weder ja noch nein, deshalb ist { $attribute } kein Ja/Nein-Merkmal

who-warning-unused-value = niemand hat bei { $attribute } den Wert { $value }; in der Tabelle gibt es { $values }
who-warning-new-value = { $value } ist ein neuer Wert für { $attribute }; bisher gab es { $values }
who-warning-inexact-bot = die Tabelle ist zu groß für eine exakte Lösung, deshalb spielt der Bot vielleicht nicht optimal
