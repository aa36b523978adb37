### Los encabezados de las hojas de cálculo que escriben `test` y `mark`.

report-heading =
    .name = nombre
    .file = archivo
    .verdict = veredicto
    .score = puntuación
    .passed = superadas
    .of = de
    .line = línea
    .slip = fallo
    .why = motivo
