### Die Seiten von `help`.

help-group-session = Sitzung
help-group-statements = Anweisungen
help-overview =
    Ohne Spielnamen gelten { $verbs } für das Spiel, das in der Eingabezeile steht.
    `help room` nennt die Regeln eines Spiels, `help ask` erklärt einen Befehl, und `help commands` zeigt alle Befehle. `demo` zeigt die Lektionen.
help-game-next = `help { $game } new` erklärt einen Befehl. `demo { $game }` startet eine Lektion.
help-example-label = Probiere:
help-unknown-topic = zu { $topic } gibt es keine Hilfe
help-range = Erlaubt sind Werte von { $least } bis { $most }.
help-default = Voreingestellt ist { $default }.

help-original-wording = Die Spiele geben den Wortlaut der Originalaufgaben aus. Alles andere bleibt in der zuletzt gewählten Sprache.

help-expression = Ein Ausdruck. Er kann Zahlen, "Text", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, Klammern, `len(x)`, `x[0]` und `x.field` enthalten. Ein Name ist eine Variable oder ein Feld der letzten Antwort, wie `--json` es zeigt.
help-values = Wörter, Zahlen, ein Bereich wie `1..10`, ein Dateimuster wie `texte/*.txt` oder eine Liste wie `$words`.
help-body = Der Rumpf: Befehle oder Anweisungen bis zum Zeilenende, getrennt durch `;`. `$NAME` setzt einen Wert in einen Befehl ein.

help-parameter-encoding = Die Kodierung der Datei. Gib sie an, wenn Buchstaben falsch gelesen werden.
help-parameter-force = Ersetzt eine vorhandene Datei.
help-parameter-all = Zeigt alles, auch wenn es nicht auf den Bildschirm passt.
