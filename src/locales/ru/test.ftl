### Результаты команды `test`.

test-summary-pass = <good>Программа прошла все проверки: { $count } из { $count }.</good>
test-summary-fail = <bad>Пройдено проверок: { $passed } из { $count }.</bad>
test-summary-broken = <bad>Программу не удалось проверить.</bad>
test-input-file = Ошибка возникает на таком файле { $file }:
test-excerpt = Фрагмент вывода:
test-more-lines =
    { $count ->
        [one] <quiet>(ещё { $count } строка)</quiet>
        [few] <quiet>(ещё { $count } строки)</quiet>
        [many] <quiet>(ещё { $count } строк)</quiet>
       *[other] <quiet>(ещё { $count } строки)</quiet>
    }

test-column-name = Ученик
test-column-verdict = Итог
test-column-checks = Проверки
test-column-slip = Ошибка
test-column-programs = Программ
test-column-commonest = Самые частые ошибки
test-class-summary = Зачтено работ: { $passed } из { $count }.
test-feedback-hint = Добавьте `feedback=DIR`, и для каждого ученика появится страница с разбором ошибки.
test-wrote-feedback =
    { $count ->
        [one] В папку { $folder } записан { $count } отзыв.
        [few] В папку { $folder } записаны { $count } отзыва.
        [many] В папку { $folder } записано { $count } отзывов.
       *[other] В папку { $folder } записаны { $count } отзыва.
    }

test-cannot-read = Не удаётся прочитать файл { $file }. Возможно, он повреждён, зашифрован или слишком глубоко вложен в zip-архивы.
test-too-large =
    { $files ->
        [one] Работа слишком велика. Допускается не больше { $size } МиБ и { $files } файла, не считая документов и изображений.
       *[other] Работа слишком велика. Допускается не больше { $size } МиБ и { $files } файлов, не считая документов и изображений.
    }
