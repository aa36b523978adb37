### Errores en las palabras de un comando.

command-open-quote = estas comillas no se cierran
command-open-quote-fix = termina el texto con otro "
command-needs = `{ $command }` necesita { $argument }
command-argument-missing = falta un argumento obligatorio
command-usage-fix = escribe `{ $usage }`
command-unexpected = `{ $command }` no admite { $word }
command-quotes-fix = pon entre "comillas" los nombres con espacios, y escribe `{ $usage }`
command-unknown-option = `{ $command }` no tiene la opción `{ $name }=`
command-options = sus opciones son { $options }
command-options-and-guess = ¿querías decir { $meant }? Sus opciones son { $options }
command-given-twice = `{ $name }` aparece dos veces
command-given-twice-fix = quita una de las dos
command-wrong-value = `{ $name }` no puede ser { $value }
command-choose = elige { $choices }
command-number-fix = escribe un número entero entre { $least } y { $most }
command-empty-path = el nombre del archivo está vacío
command-empty-path-fix = escribe el nombre de un archivo
