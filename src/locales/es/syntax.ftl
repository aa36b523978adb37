### Errores de sintaxis en sentencias y expresiones.

syntax-missing-colon = faltan los dos puntos y un espacio antes de los comandos
syntax-missing-body = no hay ningún comando después de los dos puntos
syntax-missing-equals = falta `=` después del nombre
syntax-missing-values = después del nombre deben ir `in` y al menos un valor
syntax-missing-name = aquí falta un nombre
syntax-bad-name = { $name } no sirve como nombre
syntax-bad-name-fix = usa letras, cifras y _, no empieces con una cifra y no uses `true`, `false`, `null`, `and`, `or`, `not` ni `in`
syntax-blocks-too-deep = hay más de { $most } sentencias anidadas
syntax-blocks-too-deep-fix = pon las sentencias interiores en un archivo y usa `run FILE`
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
