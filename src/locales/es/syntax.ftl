### Errores de sintaxis en sentencias y expresiones.

syntax-missing-colon = faltan los dos puntos y un espacio antes de los comandos
syntax-missing-body = no hay ningún comando después de los dos puntos
syntax-missing-equals = falta `=` después del nombre
syntax-missing-values = después del nombre deben ir `in` y al menos un valor
syntax-missing-name = aquí falta un nombre
syntax-bad-name = { $name } no sirve como nombre
syntax-bad-name-fix = usa letras, cifras y _, no empieces con una cifra y no uses `true`, `false`, `null`, `and`, `or`, `not` ni `in`
syntax-blocks-too-deep = hay más de { $most } sentencias anidadas
syntax-blocks-too-deep-fix = pon las sentencias interiores en una función
syntax-missing-value = aquí falta un valor
syntax-missing-value-fix = escribe un número, un "texto" entre comillas o un nombre
syntax-missing-bracket = aquí falta `{ $bracket }`
syntax-missing-bracket-fix = cierra todos los paréntesis y corchetes que abras
syntax-unexpected = aquí no puede ir { $text }
syntax-unexpected-fix = entre dos valores pon un operador, como `+` o `==`, y escribe los textos entre "comillas"
syntax-single-equals-fix = para comparar dos valores, escribe `==`
syntax-semicolon-fix = `;` solo separa sentencias en un cuerpo, después de los dos puntos; escribe cada sentencia en su propia línea
syntax-expression-too-deep = hay demasiados paréntesis o signos anidados; el límite es { $most }
syntax-expression-too-deep-fix = dale un nombre a una parte de la expresión con `let`

syntax-missing-body-fix = escríbelo después de los dos puntos, o en la línea siguiente con más espacios delante
syntax-wrong-indentation = esta línea no encaja con la sangría de las líneas anteriores
syntax-wrong-indentation-fix = empieza todas las líneas de un bloque con los mismos espacios, sin mezclar tabuladores y espacios
syntax-stray-else = `{ $keyword }` debe ir después de un `if` que tenga un bloque con sangría
syntax-stray-else-fix = escribe el cuerpo de `if` en líneas aparte y da a esta palabra la misma sangría que a ese `if`
syntax-stray-break = `{ $keyword }` solo puede estar dentro de un bucle
syntax-stray-break-fix = los bucles son `for`, `while` y `repeat`; desde el cuerpo de `trials` no se puede salir de un bucle exterior
syntax-stray-return = `return` solo puede estar dentro de una función
syntax-stray-return-fix = ponlo con sangría debajo de `def`; en el cuerpo de `trials`, usa `let` para un resultado
syntax-inner-def = `def` no puede estar dentro de otra sentencia
syntax-inner-def-fix = define antes la función, fuera de todos los bloques
syntax-bad-parameters = deben seguir los nombres de los parámetros, entre paréntesis y separados por comas
syntax-keyword-as-name-fix = esta palabra empieza una sentencia; elige otro nombre
syntax-name-twice = el nombre `{ $name }` aparece aquí dos veces
syntax-name-twice-fix = cambia el nombre de uno de los dos
syntax-dependent-loops = en `trials`, los valores de un `for` no pueden depender de `{ $name }`, que es de otro
syntax-dependent-loops-fix = escribe el primer `for` como un bucle que contenga a `trials`
syntax-double-quotes-fix = pon el texto entre comillas dobles rectas: "texto"
syntax-whole-division-fix = `//` no existe; para la división entera escribe `(a - a % b) / b`
syntax-method-fix = los valores no tienen métodos; escribe `lower(texto)`, o `let xs = xs + [x]` para agregar a una lista
