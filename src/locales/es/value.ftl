### Errores al evaluar expresiones y variables.

value-unknown-name = `{ $name }` no es una variable ni un campo de la última respuesta
value-names-fix = los nombres que existen son { $names }
value-names-and-guess-fix = ¿querías decir `{ $meant }`? Los nombres que existen son { $names }
value-no-names-fix = asigna una variable con `let`, o ejecuta antes un comando; los textos van entre "comillas"
value-null-in-command = `{ $name }` es null, así que no se puede insertar en un comando
value-null-in-command-fix = compruébalo antes con `if { $name } != null:`

value-the-number = el número { $value }
value-the-text = el texto { $value }
value-the-list = la lista { $value }
value-the-object = el objeto { $value }

value-wrong-operands = { $left } y { $right } no se pueden combinar con `{ $operator }`
value-not-a-condition = una condición debe ser verdadera o falsa, pero esto es { $value }
value-not-a-condition-fix = compáralo con otro valor, por ejemplo con `==` o `>`
value-not-a-count = el número de repeticiones debe ser un entero mayor o igual que 0, pero esto es { $value }
value-no-length = { $value } no tiene longitud
value-no-length-fix = `len` se aplica a un texto o a una lista
value-no-parts = { $value } no tiene ningún elemento { $index }
value-no-parts-fix = con una lista o un texto se usa un número entero, como en `x[0]`, y con un objeto, un nombre, como en `x.campo`
value-no-such-field = este objeto no tiene el campo `{ $name }`
value-no-such-index = el elemento { $index } no existe, porque la longitud es { $count }
value-no-such-index-fix = el primer elemento es el 0, y el último, el -1
value-division-by-zero = no se puede dividir por cero
value-division-by-zero-fix = comprueba antes el divisor con `if`
value-too-large = este número es demasiado grande
value-too-large-fix = usa enteros de 18 cifras como máximo

value-assertion-failed = la condición no se cumple
value-assertion-failed-because = la condición no se cumple: { $values }
value-is = `{ $name }` vale { $value }

value-no-matching-file = ningún archivo coincide con el patrón { $pattern }
value-no-matching-file-fix = revisa la carpeta; en un script, las rutas parten de la carpeta del script
