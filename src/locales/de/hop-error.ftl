### Die Fehler von Texthopsen.

hop-error-too-short = der Text hat weniger als zwei Buchstaben, also können Bella und Amira nicht beide starten
hop-error-too-short-fix = nimm einen Text in lateinischer Schrift; es zählen nur a bis z, ä, ö, ü und ß
hop-error-two-texts = das ist schon der zweite Text
hop-error-two-texts-fix = gib entweder eine Datei oder `text=` an
hop-error-two-views = `trace` und `starts` lassen sich nicht zusammen anzeigen
hop-error-two-views-fix = rufe sie nacheinander auf
hop-error-excerpt-and-random = `excerpt=` und `random=` sind zwei Arten, die Buchstaben zu wählen
hop-error-excerpt-and-random-fix = gib nur eine der beiden Optionen an
hop-error-trace-too-long = der Text ist zu lang, denn `all` zeigt höchstens { $most } Buchstaben
hop-error-trace-too-long-fix = lass `all` weg
hop-error-excerpt-too-long = der Ausschnitt ist länger als der Text, der nur { $count } Buchstaben hat
hop-error-excerpt-too-long-fix = wähle weniger Buchstaben, oder nimm zuerst einen längeren Text
hop-error-file-changed = die Datei hat sich seit dem Rennen geändert, und der alte Text war zu lang zum Aufbewahren
hop-error-file-changed-fix = nimm mit `hop { $file }` den neuen Text oder mit `hop new` den eingebauten
hop-error-long-pipe = der letzte Text kam aus einer Pipe und war zu lang zum Aufbewahren
hop-error-long-pipe-fix = nimm eine Datei oder mit `hop new` den eingebauten Text
hop-error-not-saved = der letzte Text von `hop` lässt sich nicht speichern: { $cause }
hop-error-not-saved-fix = ersetze diesen Text mit `hop new`, und speichere dann noch einmal
