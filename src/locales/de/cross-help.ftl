### Die Hilfe zu den Kreuzworträtseln.

cross-help-game = Kreuzworträtsel
    .invitation = cross new
    .rules =
        `cross new` baut aus einer Liste von Wörtern und Hinweisen jedes Mal ein anderes Kreuzworträtsel. In der Originalaufgabe ist es ein Kammrätsel, für das vier Regeln gelten. (1) Es gibt genau ein waagerechtes Wort, und es hat mindestens 8 Buchstaben. (2) Von zwei benachbarten Buchstaben dieses Wortes wird höchstens einer von einem senkrechten Wort gekreuzt. (3) Von drei benachbarten Buchstaben wird mindestens einer gekreuzt. (4) Alle Wörter sind verschieden. Im Gitter ist Ä ein anderer Buchstabe als A, und Ñ ein anderer als N.

        `cross new style=free` bringt stattdessen eine ganze Liste in einem Gitter unter. Löse das Rätsel mit `answer`, oder drucke es mit `cross export` aus.

cross-help-new = Erstellt ein Rätsel aus der geladenen oder der eingebauten deutschen Liste.
    .solution = Zeigt auch die Lösung.
    .style = Die Anordnung.
    .style-comb = Kammrätsel: ein waagerechtes Wort, das von senkrechten gekreuzt wird, wie in der Originalaufgabe.
    .style-free = Freies Rätsel: viele waagerechte und senkrechte Wörter in einem Gitter.
    .words = Die Anzahl der Wörter in einem freien Rätsel. Ohne Angabe kommt eine Liste mit bis zu 100 Wörtern ganz hinein, von einer längeren 30 Wörter.
    .accents = Ob es in einer Antwort auf Umlaute und Akzente ankommt.
    .accents-loose = Sie dürfen fehlen: n gilt auch für Ñ.
    .accents-strict = Sie müssen stimmen.
    .list = Nimmt diese eingebaute Liste statt der geladenen.
    .list-es = Spanisch.
    .list-en = Englisch.
    .list-it = Italienisch.
    .list-de = Deutsch.
    .list-ru = Russisch.
cross-help-load = Liest Wörter und Hinweise aus einer Datei.
    .word = Die Spalte mit den Wörtern: ihre Überschrift oder Nummer. Ohne Angabe wird sie erraten.
    .clue = Die Spalte mit den Hinweisen: ihre Überschrift oder Nummer. Ohne Angabe wird sie erraten.
    .separator = Was zwischen Wort und Hinweis steht: bar, tab, semicolon, comma, dash, equals, colon, space, spaces oder ein beliebiger Text. Ohne Angabe wird es erraten.
    .alternatives = Was von einem Wort wie AC/DC gelesen wird. Ohne Angabe wird es ausgelassen.
    .alternatives-first = Nur der erste Teil: AC.
    .alternatives-join = Alle Teile als eine Lösung: ACDC.
    .header = Ob die erste Zeile eine Kopfzeile ist. Ohne Angabe entscheiden ihre Überschriften.
    .header-yes = Die erste Zeile ist eine Kopfzeile.
    .header-no = Die erste Zeile ist ein Eintrag.
    .articles = Was mit dem Artikel in „der Tisch“ geschieht. Ohne Angabe bleibt er.
    .articles-keep = Die Lösung ist DERTISCH.
    .articles-drop = Die Lösung ist TISCH, und der Artikel steht beim Hinweis.
cross-help-list = Zeigt alle Wörter und Hinweise der Liste, so wie sie gelesen wurden.
cross-help-answer = Trägt ein Wort ein.
    .label = Die Kennung des Wortes: H, 1, 2 … im Kammrätsel, und 1a (waagerecht), 2d (senkrecht) … im freien Rätsel.
    .word = Deine Antwort. Für ä, ö und ü darfst du ae, oe und ue schreiben.
cross-help-show = Zeigt das Gitter und die offenen Hinweise.
    .label = Beginnt mit diesem Hinweis, wenn nicht alle auf den Bildschirm passen.
    .solution = Zeigt auch die Lösung.
cross-help-hint = Deckt einen Buchstaben auf.
    .label = Das Wort, bei dem du Hilfe brauchst. Ohne Angabe ist es das erste ungelöste.
cross-help-solve = Deckt die ganze Lösung auf.
cross-help-export = Schreibt das Rätsel in eine Datei zum Drucken, Spielen oder Weitergeben.
    .file = Die Endung bestimmt das Format: .pdf, .html, .svg, .ipuz oder .puz.
    .solution = Fügt die Lösung auf einer eigenen Seite an. Eine Webseite bekommt auch Schaltflächen zum Aufdecken.
    .wordbank = Fügt einen Wortspeicher an, aus dem die Klasse die Antworten wählen kann.
    .title = Der Titel. Setze ihn in Anführungszeichen, wenn er Leerzeichen enthält.
    .paper = Das Papierformat.
    .paper-a4 = 210 × 297 mm.
    .paper-letter = 8,5 × 11 Zoll.
    .versions = Druckt dieselben Wörter in so vielen verschiedenen Anordnungen, mit allen Lösungen am Ende. Nur für .pdf und .svg.
