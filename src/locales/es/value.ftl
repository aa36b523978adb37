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

value-list-too-long = esta lista es demasiado larga: una lista puede ocupar como máximo { $mebibytes } MiB, cerca de un millón de elementos
value-list-too-long-fix = revisa si hay un bucle infinito; `for i in range(N)` no crea ninguna lista
value-list-too-deep = hay más de { $most } listas anidadas
value-too-much-memory = todos los valores juntos son demasiado grandes: pueden ocupar como máximo { $mebibytes } MiB
value-too-much-memory-fix = guarda menos listas y textos largos; `let NAME = null` libera una variable
value-print-too-long = es demasiado para mostrarlo de una vez: el límite es { $mebibytes } MiB
value-print-too-long-fix = muestra menos valores, o solo su longitud con `len`
value-too-many-steps = esta línea no terminó después de { $most } pasos
value-no-items = un bucle no puede recorrer { $value }
value-no-items-fix = usa una lista o un texto; `range(N)` da los números de 0 a N − 1
value-unknown-function = no existe ninguna función `{ $name }`
value-unknown-function-fix = defínela con `def`; las funciones que existen son { $names }
value-function-as-value-fix = es una función; llámala con `{ $usage }`
value-wrong-argument-count = `{ $name }` recibe un número incorrecto de argumentos: { $given } en lugar de { $wanted }
value-wrong-arguments = `{ $name }` no acepta { $values }
value-no-arguments = `{ $name }` necesita un valor entre los paréntesis
value-takes-no-key = solo `min`, `max` y `sorted` aceptan una clave
value-empty-list = `{ $name }` necesita al menos un elemento, pero no hay ninguno
value-empty-list-fix = comprueba antes la longitud, por ejemplo con `if len(xs) > 0:`
value-recursion-too-deep = la recursión es demasiado profunda: se llama a `{ $name }` cuando { $depth } llamadas no han terminado
value-recursion-too-deep-fix = dale a la función un caso base, en el que termine sin llamarse a sí misma, o usa un bucle
