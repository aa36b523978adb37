### Fehler und Warnungen der Kreuzworträtsel.

cross-error-comb-words = die Anzahl der Wörter lässt sich nur bei einem freien Rätsel wählen
cross-error-comb-words-fix = ergänze `style=free`
cross-error-no-long-word = ein Kammrätsel braucht ein Wort mit mindestens { $count } Buchstaben, aber die Liste hat keines
cross-error-no-long-word-fix = ergänze ein längeres Wort, oder nimm `cross new style=free`
cross-error-no-comb = aus der Liste lässt sich kein Kammrätsel erstellen: es gibt zu wenige Wörter, um { $words } an jedem zweiten oder dritten Buchstaben zu kreuzen
cross-error-no-comb-fix = ergänze Wörter, die Buchstaben mit den langen Wörtern gemeinsam haben, oder nimm `cross new style=free`
cross-error-short-words = kein Wort der Liste hat mehr als einen Buchstaben
cross-error-short-words-fix = lade eine Liste mit längeren Wörtern

cross-error-short-list =
    { $count ->
        [one] die Liste hat nur { $count } Wort
       *[other] die Liste hat nur { $count } Wörter
    }
cross-error-left-out-short =
    { $count ->
        [one] { $words } entfällt, weil das Wort nur ein Feld füllt
       *[other] { $words } entfallen, weil sie jeweils nur ein Feld füllen
    }
cross-error-left-out-unshared =
    { $count ->
        [one] { $words } entfällt, weil das Wort keinen Buchstaben mit dem Gitter gemeinsam hat
       *[other] { $words } entfallen, weil sie keinen Buchstaben mit dem Gitter gemeinsam haben
    }
cross-error-left-out-no-room =
    { $count ->
        [one] { $words } entfällt, weil das Wort an jeder möglichen Kreuzung ein anderes berühren würde
       *[other] { $words } entfallen, weil sie an jeder möglichen Kreuzung ein anderes Wort berühren würden
    }
cross-error-right-to-left = eine { $ending }-Datei kann kein Kreuzworträtsel enthalten, das von rechts nach links gelesen wird

cross-error-no-puzzle = es gibt noch kein Rätsel
cross-error-no-puzzle-fix = erstelle eines mit `cross new`
cross-error-unknown-label = kein Wort hat die Kennung { $label }
cross-error-unknown-label-fix = die Kennungen sind { $labels }
cross-error-two-words = diese Nummer gibt es waagerecht und senkrecht
cross-error-two-words-fix = schreibe { $labels }
cross-error-nothing-hidden = hier ist kein Buchstabe mehr verdeckt
cross-error-nothing-hidden-fix = `cross show` zeigt die offenen Hinweise, und `cross new` erstellt ein neues Rätsel

cross-error-ending = diese Dateiendung gehört zu keinem der Formate
cross-error-ending-fix = nimm die Endung { $endings }
cross-error-versions-format = in eine { $ending }-Datei passt nur eine Version des Rätsels
cross-error-versions-format-fix = exportiere als .pdf oder .svg, oder lass `versions=` weg
cross-error-few-versions =
    { $count ->
        [one] für diese Wörter wurde nur { $count } Anordnung gefunden
       *[other] für diese Wörter wurden nur { $count } verschiedene Anordnungen gefunden
    }
cross-error-few-versions-fix = schreibe `versions={ $count }`, oder erstelle ein Rätsel mit mehr Wörtern
cross-error-long-title = der Titel ist zu lang für den Seitenkopf
cross-error-long-title-fix = wähle einen kürzeren Titel
cross-error-format-fix = exportiere stattdessen als { $ending }
cross-error-puz-letter = { $place } enthält { $letter }, aber das Gitter einer .puz-Datei erlaubt nur westeuropäische Buchstaben
cross-error-puz-mixture = das Gitter enthält { $accented }, und { $place } enthält { $letter }; beides zusammen geht in einer .puz-Datei nicht
cross-error-puz-size = das Gitter hat { $width } mal { $height } Felder, aber eine .puz-Datei erlaubt höchstens 255 pro Seite

cross-error-place-title = der Titel
cross-error-place-clue = der Hinweis zu { $entry }
cross-error-place-answer = die Lösung zu { $entry }
