### Wörter und Formen, die alle Teile des Programms benutzen.

common-language-name = Deutsch

common-digit-group-separator = .
common-decimal-mark = ,
common-list-and = { $items } und { $last }
common-list-or = { $items } oder { $last }
common-list-more = { $items } und { $count } weitere
common-quoted = „{ $text }“

common-error-label = <bad>Fehler:</bad>
common-fix-label = <good>Tipp:</good>
common-warning-label = <warning>Warnung:</warning>
common-more-warnings =
    { $count ->
        [one] { $count } weitere Warnung dieser Art wird nicht angezeigt
       *[other] { $count } weitere Warnungen dieser Art werden nicht angezeigt
    }
common-did-you-mean = meintest du { $meant }?
common-technical-error = ein unerwarteter Fehler ist aufgetreten: { $error }
common-interrupted = der Befehl wurde abgebrochen
common-game-over = das Spiel ist zu Ende
common-game-over-fix = starte mit `{ $game } new` ein neues Spiel, oder geh mit `undo` zurück
common-invalid-saved-field = das Feld `{ $field }` hat einen unmöglichen Wert

common-wrote-file = { $file } wurde geschrieben.
