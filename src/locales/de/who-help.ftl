### Die Hilfe zu „Wer ist es?“.

who-help-game = Wer ist es?
    .invitation = ask Barba=SI
    .rules =
        In einer Tabelle stehen Personen mit ihren Merkmalen. Nach jeder Frage bleiben die Personen übrig, auf die diese und alle früheren Fragen zutreffen. Ist am Ende genau eine Person übrig, hast du gewonnen. Sind es mehrere oder keine, hast du verloren.

        Groß- und Kleinschreibung, Akzente und Leerzeichen spielen keine Rolle. Bei Ja/Nein-Merkmalen gelten SI, ja, yes, true, 1 und ähnliche Wörter. Zwillinge sind Personen, die sich durch keine Frage unterscheiden lassen, etwa Alex und Max in der eingebauten Tabelle.

        Nach `who new secret` suchst du die Person des Bots. Nach `who new think` sucht der Bot deine. Bei `who new duel` suchen beide Seiten abwechselnd. Wer falsch rät, verliert.

who-help-new = Startet ein Spiel.
    .mode = Die Spielart.
    .mode-filter = Die Originalaufgabe: Die Antwort auf jede Frage ist ja.
    .mode-secret = Du suchst die geheime Person des Bots.
    .mode-think = Der Bot sucht deine geheime Person.
    .mode-duel = Du suchst abwechselnd mit dem Bot.
    .table = Nimmt eine eingebaute Tabelle. Ohne Angabe bleibt es bei der aktuellen.
    .table-it = Die Tabelle der Originalaufgabe, auf Italienisch.
    .table-en = Dieselbe Tabelle auf Englisch.
    .table-es = Dieselbe Tabelle auf Spanisch.
    .table-de = Dieselbe Tabelle auf Deutsch.
    .table-ru = Dieselbe Tabelle auf Russisch.
    .bot = Dein Gegner im Duell: `random`, `greedy`, `perfect` oder eine eigene Funktion, wie bei `who match`. Voreingestellt ist `perfect`.
who-help-load = Liest eine Personentabelle.
    .name = Überschrift oder Nummer der Spalte mit den Namen. Ohne Angabe wird sie automatisch erkannt.
who-help-show = Zeigt, wer noch übrig ist.
who-help-ask = Stellt eine Frage.
    .question = Merkmal=Wert, Merkmal!=Wert, Merkmal>Zahl, Merkmal<Zahl oder nur der Name eines Ja/Nein-Merkmals.
who-help-questions = Stellt alle Fragen aus einer Datei und nennt das Ergebnis.
who-help-guess = Rät die geheime Person des Bots. Damit endet das Spiel.
    .character = Der Name der Person.
who-help-yes = Antwortet dem Bot mit Ja.
who-help-si = Dasselbe wie `yes`.
who-help-no = Antwortet dem Bot mit Nein.
who-help-end = Wertet das Spiel sofort aus, oder gibt gegen den Bot auf.
who-help-hint = Zeigt die beste nächste Frage und begründet sie.
who-help-tree = Zeichnet die beste Strategie für die übrigen Personen.
who-help-solve = Dasselbe wie `who tree`.
who-help-tree-file = Zeichnet den Baum in diese Datei.
who-help-isolate = Sucht möglichst wenige Fragen, nach denen nur eine Person übrig ist.
    .character = Der Name der Person.
    .out = Schreibt die Fragen in eine Datei für `questions`.
who-help-odds = Löst das Duell und zeigt, wie oft gewinnt, wer anfängt.
who-help-match = Lässt zwei Bots ein Duell spielen.
    .first = Der Bot, der beginnt. `random` stellt irgendeine Frage, die seine Personen aufteilt, `greedy` die ausgeglichenste, und `perfect` spielt auf die höchste Gewinnchance. Eine eigene Funktion bekommt die Spielsituation mit `remaining`, `questions` und `opponent` und gibt eine Frage oder einen Namen zurück.
    .second = Der andere Bot.
who-help-set = Ändert einen Wert einer Person und startet ein neues Spiel.
    .change = Der Name der Person, danach das Merkmal mit seinem neuen Wert.
who-help-add = Fügt eine Person hinzu und startet ein neues Spiel.
    .addition = Der Name der neuen Person und danach die Person, deren Werte übernommen werden.
who-help-remove = Entfernt eine Person und startet ein neues Spiel.
    .character = Der Name der Person.
