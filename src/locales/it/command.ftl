### Gli errori nelle parole di un comando.

command-open-quote = queste virgolette non vengono chiuse
command-open-quote-fix = chiudi il testo con un altro "
command-needs = `{ $command }` richiede { $argument }
command-argument-missing = manca un argomento obbligatorio
command-usage-fix = scrivi `{ $usage }`
command-unexpected = `{ $command }` non accetta { $word }
command-quotes-fix = metti tra "virgolette" i nomi che contengono spazi e scrivi `{ $usage }`
command-unknown-option = `{ $command }` non ha l'opzione `{ $name }=`
command-options = le sue opzioni sono { $options }
command-options-and-guess = forse intendevi { $meant }? Le sue opzioni sono { $options }
command-given-twice = `{ $name }` compare due volte
command-given-twice-fix = scrivilo una volta sola
command-wrong-value = `{ $name }` non può valere { $value }
command-choose = scegli { $choices }
command-number-fix = scrivi un numero intero da { $least } a { $most }
command-empty-path = il nome del file è vuoto
command-empty-path-fix = scrivi il nome di un file
