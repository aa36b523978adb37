### Fehler im Inhalt einer Datei.

input-error-empty = die Datei ist leer
input-error-binary = das ist keine Textdatei (sie enthält NUL-Bytes)
input-error-binary-fix = speichere sie als reinen Text oder als CSV; wenn sie in UTF-16 ist, ergänze `encoding=utf-16`
input-error-save-as-text-fix = speichere sie als reinen Text oder als CSV
input-error-encoding = diese Zeile ist kein gültiges { $encoding }
input-error-encoding-fix = speichere die ganze Datei in einer einzigen Kodierung, oder gib die Kodierung an, etwa `encoding=windows-1252`
input-error-too-large = das ist zu groß: die Grenze liegt bei { $size }
    .command-line = das ist zu lang: eine Befehlszeile oder ein Block darf höchstens { $size } groß sein
    .file = das ist zu groß: eine Datei darf höchstens { $size } haben
    .workbook = das ist zu groß: eine entpackte Arbeitsmappe darf höchstens { $size } haben
    .traced-text = das ist zu groß: ein Text für `trace` darf höchstens { $size } haben
    .student-output = das ist zu groß: die Ausgabe eines Programms darf höchstens { $size } haben
    .recording = das ist zu groß: eine Aufzeichnung darf höchstens { $size } haben
    .value = der Text ist zu groß: ein Wert darf höchstens { $size } haben
    .replies = das ist zu groß: die Antworten eines Aufrufs dürfen höchstens { $size } groß sein; `quiet:` lässt Antworten weg

input-error-row-too-long = das ist zu groß: eine Zeile darf höchstens { $limit } Zellen haben
input-error-no-column = die Spalte { $column } gibt es nicht
input-error-no-column-fix = schreibe { $choices }
input-error-column-choice = { $option } für { $cell }
input-error-json = das ist kein gültiges JSON (der Fehler liegt bei Zeichen { $column } der Zeile)
input-error-json-fix = prüfe, ob ein Komma, ein Anführungszeichen oder eine Klammer fehlt oder zu viel ist
input-error-damaged-workbook = diese Arbeitsmappe oder dieses Archiv ist beschädigt oder durch ein Passwort geschützt ({ $error })
input-error-cells-out-of-order = diese Arbeitsmappe ist beschädigt: ihre Zellen stehen in falscher Reihenfolge
input-error-damaged-workbook-fix = öffne die Datei in einer Tabellenkalkulation, und speichere sie neu als .xlsx, .ods oder CSV

input-error-format = Dateien dieser Art kann ludoteca nicht lesen
    .workbook = das ist eine Arbeitsmappe, aber hier wird ein Text gebraucht
    .old-excel = das ist eine alte Excel-Arbeitsmappe (.xls), die ludoteca nicht lesen kann
    .binary-excel = das ist eine binäre Excel-Arbeitsmappe (.xlsb), die ludoteca nicht lesen kann
    .old-office = das ist eine alte Office-Datei (etwa .xls oder .doc) oder eine mit Passwort, die ludoteca nicht lesen kann
    .protected-office = diese Office-Datei ist durch ein Passwort geschützt und lässt sich deshalb nicht lesen
    .word = das ist ein Word-Dokument, das ludoteca nicht lesen kann
    .presentation = das ist eine PowerPoint-Präsentation, die ludoteca nicht lesen kann
    .open-document = das ist eine OpenDocument-Datei (Text, Präsentation oder Zeichnung), die ludoteca nicht lesen kann
    .apple = das ist eine Datei aus Apple Numbers, Pages oder Keynote, die ludoteca nicht lesen kann
    .anki-package = das ist ein Anki-Paket (.apkg), das ludoteca nicht lesen kann
    .ebook = das ist ein E-Book (EPUB), das ludoteca nicht lesen kann
    .archive = das ist ein komprimiertes Archiv, das ludoteca nicht lesen kann
    .pdf = das ist ein PDF, das ludoteca nicht lesen kann
    .rich-text = das ist formatierter Text (RTF), den ludoteca nicht lesen kann
    .picture = das ist ein Bild, das ludoteca nicht lesen kann
    .database = das ist eine SQLite-Datenbank, die ludoteca nicht lesen kann
    .puzzle = das ist ein fertiges Kreuzworträtsel (.puz), das ludoteca nicht lesen kann
input-error-save-as-table-fix = speichere oder exportiere die Datei als .xlsx, .ods, CSV oder reinen Text
input-error-anki-fix = exportiere den Stapel in Anki als Notizen im Textformat (.txt)
input-error-archive-fix = entpacke das Archiv, und gib eine Datei daraus an
