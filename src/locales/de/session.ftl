### Die Antworten der Befehle für die ganze Sitzung.

session-seed = Der Startwert ist { $seed }.
session-lang = Die Sprache ist Deutsch.
session-lang-original = Die Spiele geben den Wortlaut der Originalaufgaben aus.
session-undone = `{ $command }` wurde rückgängig gemacht.
session-redone = `{ $command }` wurde wiederhergestellt.
session-saved = Die Sitzung ist in { $file } gespeichert.
session-restored = Die Sitzung aus { $file } ist geladen. `show` zeigt das aktuelle Spiel.
session-assertion-holds = <good>Das stimmt.</good>
session-recorded =
    { $count ->
        [one] { $count } Befehl aufgezeichnet. `{ $replay }` spielt ihn ab.
       *[other] { $count } Befehle aufgezeichnet. `{ $replay }` spielt sie ab.
    }

session-taken-as-move = diese Zeile wurde als Spielzug verstanden; meintest du den Befehl { $meant }?
session-recorded-file-replaced = die Aufzeichnung läuft vielleicht anders ab, weil { $file } inzwischen einen anderen Inhalt hat
session-recorded-stdin = die Aufzeichnung läuft vielleicht anders ab, weil ein Text aus der Standardeingabe kam
session-replay-failed =
    { $count ->
        [one] { $count } Befehl ist beim Abspielen fehlgeschlagen, wie das Handout zeigt
       *[other] { $count } Befehle sind beim Abspielen fehlgeschlagen, wie das Handout zeigt
    }
session-defined = `{ $function }` ist definiert.
session-recorded-function = die Aufzeichnung läuft vielleicht anders ab, weil eine Funktion Dateien benutzt hat und unverändert aufgezeichnet wird
