### Unbekannte Befehle, und Fehler der Befehle für die ganze Sitzung.

session-error-unknown-command = den Befehl { $word } gibt es nicht
session-error-see-help-fix = `help` zeigt die Spiele und die Befehle
session-error-without-quotes-fix = schreibe `{ $command }` ohne Anführungszeichen
session-error-ask-or-let-fix = schreibe `ask` vor eine Frage oder `let` vor eine Variable
session-error-no-current-game = es läuft noch kein Spiel, deshalb braucht dieser Befehl einen Spielnamen
session-error-write-one-of = schreibe { $choices }
session-error-second-word-missing = nach `{ $game }` fehlt ein zweites Wort
session-error-second-word-unknown = `{ $game }` hat keinen Befehl { $word }
session-error-second-word-fix = probiere `{ $game } new`; nach `{ $game }` kann { $choices } stehen

session-error-nothing-to-undo = es gibt nichts rückgängig zu machen
session-error-nothing-to-redo = es gibt nichts wiederherzustellen
session-error-nothing-to-redo-fix = `redo` geht nur nach `undo`
session-error-save-as-script = `save` schreibt JSON, aber dieser Name passt zu einer Datei mit Befehlen
session-error-save-as-script-fix = nimm `record { $file }` oder die Endung .json
session-error-record-format = an der Dateiendung muss das Format zu erkennen sein
session-error-record-format-fix = nimm .ludo für ein Skript oder .md für ein Handout
session-error-recording-too-large-fix = speichere die Sitzung mit `save`

session-error-workbook-as-script = diese Datei ist eine Tabelle und kein Skript
session-error-workbook-as-script-fix = lies sie mit `load`
session-error-scripts-too-deep = Skripte dürfen höchstens { $most } Ebenen tief verschachtelt sein
session-error-scripts-too-deep-fix = prüfe, ob sich ein Skript selbst aufruft
session-error-too-many-commands = eine Zeile darf mit allen Schleifen und Skripten höchstens { $most } Befehle ausführen
session-error-too-many-commands-fix = suche nach einer Endlosschleife, oder nimm weniger Wiederholungen
