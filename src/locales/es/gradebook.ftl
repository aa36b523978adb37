### La hoja de Moodle o de Canvas que `test` rellena.

gradebook-unknown = esto no es la hoja de calificaciones de Moodle ni el libro de calificaciones de Canvas
gradebook-unknown-fix = descárgalo de nuevo como archivo CSV e indica ese archivo sin modificarlo
gradebook-no-column = ninguna columna puede recibir las calificaciones
gradebook-no-maximum = la columna que sigue a { $column } no contiene la calificación máxima
gradebook-no-maximum-fix = configura la tarea para calificarla con puntos y descarga el archivo de nuevo
gradebook-several-columns = varias columnas podrían recibir las calificaciones
gradebook-no-such-column = la columna { $column } no existe, o hay más de una
gradebook-choose-column-fix = elige con { $options }
gradebook-nobody-matches = ninguna entrega tiene el ID de un estudiante de este archivo
gradebook-nobody-matches-fix = indica con `class=` el archivo zip de la misma tarea, con los nombres que Moodle o Canvas dio a sus elementos
gradebook-not-in-gradebook = la hoja de calificaciones no tiene fila para la entrega de { $students }
gradebook-not-in-class = estas filas de la hoja de calificaciones no tienen entrega y quedan como están: { $students }
gradebook-no-score = estas entregas no tienen puntuación, así que sus filas quedan como están: { $students }
gradebook-needs-report = falta un archivo CSV donde escribir la hoja de calificaciones completada
gradebook-needs-report-fix = indícalo, como en `report=notas.csv`
gradebook-missing = esta opción elige una columna de una hoja de calificaciones
gradebook-missing-fix = indica el archivo con `gradebook=`
