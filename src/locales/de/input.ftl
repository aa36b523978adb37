### Wie eine Datei gelesen wurde, und Warnungen zu ihren Zeilen.

input-encoding = Die Kodierung ist { $encoding }.
input-separator = Die Zeilen wurden an einem Trennzeichen geteilt.
    .bar = Das Trennzeichen ist der senkrechte Strich (|).
    .tab = Das Trennzeichen ist der Tabulator.
    .semicolon = Das Trennzeichen ist das Semikolon.
    .comma = Das Trennzeichen ist das Komma.
    .dash = Das Trennzeichen ist der Gedankenstrich.
    .equals = Das Trennzeichen ist das Gleichheitszeichen.
    .colon = Das Trennzeichen ist der Doppelpunkt.
    .spaces = Als Trennzeichen gelten zwei oder mehr Leerzeichen.
    .space = Das Trennzeichen ist das erste Leerzeichen jeder Zeile.
input-separator-text = Das Trennzeichen ist { $text }.

input-title-skipped = { $title } wird übersprungen, weil es wie ein Titel aussieht
input-heading-skipped = { $line } wird übersprungen, weil es wie eine Überschrift oder ein Kommentar aussieht
input-unclear-space = { $line } wird übersprungen, weil nicht klar ist, wo das Wort endet; setze in jeder Zeile ein | zwischen Wort und Hinweis
input-header-skipped = { $line } wird übersprungen, weil es wie eine Kopfzeile aussieht; wenn es ein Eintrag ist, ergänze `header=no`
input-mixed-alphabets = { $word } mischt kyrillische und lateinische Buchstaben
input-sheets-not-read =
    { $count ->
        [one] nur das Blatt { $sheet } wird gelesen, das Blatt { $others } nicht
       *[other] nur das Blatt { $sheet } wird gelesen, die Blätter { $others } nicht
    }
input-formula-without-value = die Zelle { $cell } enthält eine Formel ohne gespeicherten Wert und gilt deshalb als leer; öffne die Arbeitsmappe in einer Tabellenkalkulation, und speichere sie neu
