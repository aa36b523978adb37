### Заголовки таблиц, которые записывают `test` и `mark`.

report-heading =
    .name = ученик
    .file = файл
    .verdict = итог
    .score = процент
    .passed = пройдено
    .of = из
    .line = строка
    .slip = ошибка
    .why = причина
