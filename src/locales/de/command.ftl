### Fehler in den Wörtern eines Befehls.

command-open-quote = dieses Anführungszeichen wird nicht geschlossen
command-open-quote-fix = beende den Text mit einem zweiten "
command-needs = `{ $command }` braucht { $argument }
command-argument-missing = ein nötiges Argument fehlt
command-usage-fix = schreibe `{ $usage }`
command-unexpected = { $word } passt nicht zu `{ $command }`
command-quotes-fix = setze Namen mit Leerzeichen in "Anführungszeichen", und schreibe `{ $usage }`
command-unknown-option = `{ $command }` hat keine Option `{ $name }=`
command-options = mögliche Optionen: { $options }
command-options-and-guess = meintest du { $meant }? Mögliche Optionen: { $options }
command-given-twice = `{ $name }` ist doppelt angegeben
command-given-twice-fix = streiche eine der beiden Angaben
command-wrong-value = { $value } ist kein gültiger Wert für `{ $name }`
command-choose = wähle { $choices }
command-number-fix = gib eine ganze Zahl von { $least } bis { $most } an
command-empty-path = der Dateiname ist leer
command-empty-path-fix = gib den Namen einer Datei an
