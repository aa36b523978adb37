### Fehler beim Speichern einer Sitzung und beim Laden eines Spielstands.

save-too-large = die Sitzung ist zu groß zum Speichern, denn ein Spielstand darf höchstens { $mebibytes } MiB haben
save-too-large-fix = lade zuerst kleinere Tabellen und Listen
save-not-a-save = diese JSON-Datei ist kein Spielstand von ludoteca
save-not-a-save-fix = als Tabelle oder Liste liest du sie mit `who load`, `chain load` oder `cross load`
save-newer = der Spielstand hat die Formatversion { $version }, aber dieses Programm liest nur bis Version { $newest }
save-newer-fix = öffne ihn mit einer neueren Version von ludoteca
save-cut-short = der Spielstand ist unvollständig: sein Ende fehlt
save-not-json = der Spielstand ist in Zeile { $line }, Spalte { $column } beschädigt
save-wrong-checksum = der Spielstand wurde verändert oder beschädigt, denn seine Prüfsumme stimmt nicht
save-invalid = der Spielstand ist beschädigt ({ $reason })
save-unknown-game = er enthält das unbekannte Spiel { $name }
save-wrong-structure = sein Aufbau stimmt nicht: { $error }
save-damaged-fix = lade eine unbeschädigte Kopie; die laufende Sitzung ist unverändert
