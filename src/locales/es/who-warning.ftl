### Avisos de ¿Quién es quién?

who-warning-twins = { $names } son gemelos: ninguna pregunta los distingue
who-warning-row-skipped = se omite la fila { $row } porque no es un personaje
who-warning-no-values = { $name } no tiene valores, pero se lee como personaje
who-warning-short-row = a la fila de { $name } le faltan celdas, que se leen como vacías
who-warning-no-heading = se omite la columna { $number } porque no tiene encabezado
who-warning-row-numbers = se omite la columna { $number } porque solo numera las filas
who-warning-header-like-character = esta fila se lee como encabezado, pero parece un personaje
who-warning-not-yes-or-no = { $value } no significa sí ni no, así que { $attribute } no es un atributo de sí o no

who-warning-unused-value = nadie tiene el valor { $value } en { $attribute }; los valores de la tabla son { $values }
who-warning-new-value = { $value } es un valor nuevo de { $attribute }; hasta ahora los valores eran { $values }
who-warning-inexact-bot = la tabla es demasiado grande para resolverla de forma exacta, así que no está demostrado que el bot juegue de la mejor manera
