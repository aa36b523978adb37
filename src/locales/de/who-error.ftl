### Die Fehler von „Wer ist es?“.

who-error-no-characters = die Datei enthält keine Personentabelle
who-error-no-header = in dieser Zeile stehen Werte statt Überschriften
who-error-table-form = eine Tabelle hat eine Kopfzeile wie Name;Hut;Haare und darunter eine Zeile für jede Person
who-error-repeated-heading = zwei Spalten haben die Überschrift { $heading }
who-error-repeated-heading-fix = benenne eine davon um, oder ergänze eine Kopfzeile
who-error-extra-cell =
    { $count ->
        [one] { $cell } steht außerhalb der Tabelle, die nur { $count } Spalte hat
       *[other] { $cell } steht außerhalb der Tabelle, die nur { $count } Spalten hat
    }
who-error-extra-cell-fix = entferne den Wert, gib seiner Spalte eine Überschrift, oder setze Werte, die das Trennzeichen enthalten, in Anführungszeichen
who-error-short-row = diese Zeile hat weniger Zellen als die Kopfzeile, daher ist nicht klar, welcher Wert fehlt
who-error-short-row-fix = ergänze den Wert, oder ein Trennzeichen für eine leere Zelle
who-error-formula = die Zelle { $cell } hat eine Formel ohne gespeicherten Wert
who-error-formula-fix = öffne die Arbeitsmappe in einer Tabellenkalkulation und speichere sie erneut
who-error-other-separator = diese Zeile hat ein anderes Trennzeichen als die Kopfzeile
who-error-other-separator-fix = verwende in allen Zeilen dasselbe Trennzeichen, oder entferne die Zeile
who-error-no-name = diese Person hat keinen Namen
who-error-no-name-fix = ergänze einen Namen, oder entferne die Zeile; stehen die Namen in einer anderen Spalte, nimm `who load` mit `name=COLUMN`
who-error-repeated-name = der Name { $name } steht auch in Zeile { $line }
who-error-repeated-name-fix = gib jeder Person einen anderen Namen; stehen die Namen in einer anderen Spalte, nimm `who load` mit `name=COLUMN`
who-error-too-many-cells = die Tabelle ist zu groß: sie darf höchstens { $count } Zellen haben

who-error-unknown-attribute = das Merkmal { $name } gibt es nicht
who-error-attributes-fix = diese Tabelle hat { $attributes }
who-error-other-table-fix = diese Tabelle hat { $attributes }; { $name } gibt es in der Tabelle von `who new table={ $table }`
who-error-name-as-attribute-fix = nach einem Namen kannst du nicht fragen; gegen den Bot rätst du mit `guess NAME`
who-error-needs-value = in dieser Frage fehlt ein Wert für { $attribute }
who-error-not-numeric = { $attribute } lässt sich nicht mit einer Zahl vergleichen, denn dort kommt der Wert { $value } vor
who-error-try = probiere { $examples }
who-error-not-a-number = { $text } lässt sich nicht als Zahl lesen
who-error-or-equal = `>=` und `<=` sind in einer Frage nicht möglich
who-error-comparison-fix = schreibe `>` oder `<` und dann eine Zahl ohne Tausenderpunkte, etwa `Alter>20` oder `Größe<1.65`
who-error-no-questions = die Datei enthält keine Fragen
who-error-no-questions-fix = schreibe in jede Zeile eine Frage, etwa Barba=SI
who-error-too-many-names = die Antwort würde zu groß: sie hätte mehr als { $count } Namen
who-error-too-many-names-fix = nimm weniger Fragen oder eine kleinere Tabelle

who-error-unknown-character = niemand heißt { $name }
who-error-unknown-character-fix = `who show all` zeigt, wer noch übrig ist
who-error-no-secret = in diesem Spiel gibt es keine geheime Person zu erraten
who-error-no-secret-fix = ein solches Spiel startest du mit `who new secret`
who-error-not-asked = der Bot hat nichts gefragt
who-error-not-asked-fix = er fragt nach `who new think`, und bei `who new duel` nach jedem `ask`
who-error-bot-waits = der Bot wartet auf deine Antwort
who-error-bot-waits-fix = antworte mit `yes` oder `no` (in der Shell auch `ja` oder `nein`), oder beginne mit `who new` von vorn

who-error-nobody-left = es ist niemand übrig, also gibt es keinen Baum
who-error-nobody-left-fix = geh mit `undo` zurück, oder beginne mit `who new` von vorn
who-error-not-svg = der Baum lässt sich nur als SVG schreiben
who-error-not-svg-fix = nimm die Endung .svg
who-error-duel-too-large = diese Tabelle ist zu groß, um das Duell exakt zu lösen
who-error-duel-too-large-fix = nimm weniger Personen oder Merkmale, oder probiere `who tree`

who-error-set-form = `who set` braucht den Namen einer Person und danach einen neuen Wert
who-error-set-form-fix = schreibe zum Beispiel `who set Max Occhiali=SI`
who-error-set-yes-no = { $attribute } ist ein Ja/Nein-Merkmal und kann deshalb nicht { $value } sein
who-error-set-yes-no-fix = gib `yes` oder `no` an
who-error-add-form = `who add` braucht einen neuen Namen und eine Person, deren Werte übernommen werden
who-error-add-form-fix = schreibe zum Beispiel `who add Ada like=Anita`
who-error-name-taken = in der Tabelle heißt schon jemand { $name }
who-error-name-taken-fix = wähle einen anderen Namen, oder ändere diese Person mit `who set`
who-error-last-character = das ist die letzte Person, und die Tabelle darf nicht leer sein
who-error-last-character-fix = füge zuerst mit `who add` eine andere Person hinzu
