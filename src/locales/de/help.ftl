### Die Seiten von `help`.

help-group-play = Spielen
help-group-teach = Unterrichten
help-group-explore = Erforschen
help-purpose-game =
    { $game ->
        [who] Wer ist es? Frage mit `ask` nach Merkmalen.
        [chain] Wortkette: Nenne mit `say` das nächste Wort.
        [room] Room Escape: Gehe mit `move` zum Ausgang.
        [cross] Kreuzworträtsel: Löse es mit `answer`.
       *[hop] Texthopsen: ein Wettrennen durch einen Text.
    }
help-purpose-hint = Gibt einen Tipp. `solve` zeigt die Lösung.
help-purpose-play = Steuert Raum oder Rätsel direkt mit der Tastatur.
help-purpose-undo = Nimmt den letzten Zug zurück.
help-purpose-demo = Zeigt die Lektionen für den Unterricht.
help-purpose-test = Prüft ein Programm oder bewertet eine Klasse.
help-purpose-picture = Zeichnet das Spiel für Folie oder Handout.
help-purpose-record = Macht aus deinen Eingaben ein Skript oder Handout.
help-purpose-load = Liest eigene Wörter, Tabellen, Karten und Texte.
help-purpose-save = Speichert alle Spiele für später.
help-purpose-statements = Schreibe Programme und Bots wie in Python.
help-purpose-trials = Wiederholt ein Spiel und zeigt die Statistik.
help-purpose-lang = English, Deutsch, español, italiano, русский.
help-overview = `help room` nennt die Regeln eines Spiels, und `help ask` erklärt einen Befehl. `help commands` listet alle Befehle auf.
help-game-next = Solange die Eingabezeile dieses Spiel zeigt, kannst du seinen Namen vor { $verbs } weglassen. `help { $game } new` erklärt einen Befehl. `demo { $game }` startet eine Lektion.
help-example-label = Probiere:
help-unknown-topic = zu { $topic } gibt es keine Hilfe
help-range = Erlaubt sind Werte von { $least } bis { $most }.
help-default = Voreingestellt ist { $default }.

help-original-wording = Die Spiele geben den Wortlaut der Originalaufgaben aus. Alles andere bleibt in der zuletzt gewählten Sprache.

help-expression = Ein Ausdruck. Er kann Zahlen, "Text", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, `x[0]`, `x.field`, Listen wie `[1, 2]` und `[x * 2 for x in xs if x > 0]`, eigene Funktionen und `len min max sorted sum abs round range lower upper random choice characters` enthalten. Ein Name ist eine Variable oder ein Feld der letzten Antwort, wie `--json` es zeigt.
help-values = Wörter, Zahlen, ein Bereich wie `1..10`, ein Dateimuster wie `texte/*.txt` oder eine Liste wie `range(3)` oder `turn.words`.
help-body = Der Rumpf: Befehle oder Anweisungen in derselben Zeile, getrennt durch `;`, oder eingerückt in den Zeilen darunter. `$NAME` setzt einen Wert in einen Befehl ein.

help-parameter-encoding = Die Kodierung der Datei. Gib sie an, wenn Buchstaben falsch gelesen werden.
help-parameter-force = Ersetzt eine vorhandene Datei.
help-parameter-all = Zeigt alles, auch wenn es nicht auf den Bildschirm passt.
