### Fehler beim Lesen und Schreiben von Dateien.

files-missing = diese Datei gibt es nicht
files-missing-fix = prüfe den Namen; in der Shell kannst du ihn mit Tab vervollständigen
files-missing-in-script-fix = Pfade in einem Skript gehen vom Ordner des Skripts aus
files-no-permission-to-read = du darfst diese Datei nicht lesen
files-unreadable = die Datei lässt sich nicht lesen ({ $error })
files-is-folder = das ist ein Ordner
files-is-folder-fix = gib eine Datei darin an
files-stdin-in-use = die Standardeingabe liefert schon die Befehle und kann nicht auch einen Text liefern
files-stdin-in-use-fix = gib eine Datei an, oder rufe `ludoteca hop -` einzeln auf

files-exists = diese Datei gibt es schon
files-exists-fix = ergänze `force`, um sie zu ersetzen, oder wähle einen anderen Namen
files-not-ordinary = das ist keine gewöhnliche Datei
files-read-only = die Datei ist schreibgeschützt
files-other-name-fix = wähle einen anderen Namen
files-no-folder = den Ordner für diese Datei gibt es nicht
files-no-folder-fix = lege zuerst den Ordner an
files-no-permission-to-write = du hast hier keine Schreibrechte
files-disk-full = der Datenträger ist voll
files-unwritable = die Datei lässt sich nicht schreiben ({ $error })
files-other-place-fix = wähle einen anderen Speicherort
files-built-in = die eingebauten Dateien lassen sich nicht ändern
files-built-in-fix = gib eine eigene Datei an
files-in-trial = ein Versuch darf keine Dateien schreiben
files-in-trial-fix = schreibe `out=FILE` vor den Doppelpunkt, um die Ergebnisse zu speichern
