### Programme bewerten, die einen Dialog führen: Room Escape und Wortkette.

dialogue-last-input = Die letzte Eingabe war { $input }.
dialogue-may-wait-for-command = Wenn das Programm vor dem Spiel auf einen Befehl wartet, gib diesen Befehl mit `before=` an.
dialogue-missing-line = Die Originalaufgabe gibt hier { $expected } aus, das Programm aber nicht.
dialogue-extra-line = Das Programm gibt hier { $found } aus, die Originalaufgabe aber nicht.
dialogue-cases-unneeded = dieses Spiel hat keine Testfälle, denn es wird gespielt, bis jede Situation vorgekommen ist
dialogue-cases-unneeded-fix = lass `cases=` weg
