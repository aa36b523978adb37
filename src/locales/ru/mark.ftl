### Команда `mark` и её общие сообщения с командой `test`.

mark-help-mark = Проверить сохранённый вывод ученических программ.
    .game = Задание.
    .file = Файлы с выводом программ или папки с такими файлами.
    .case = Папка теста, на котором запускали программы.
    .strict = Требовать ещё и точных фраз из исходного задания.
    .report = Записать итоги в файл CSV или в книгу Excel.

mark-column-file = Файл
mark-column-verdict = Итог
mark-column-line = Строка
mark-column-why = Причина
mark-excerpt = Фрагмент вывода:
mark-summary =
    { $count ->
        [one] { $count } файл: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
        [few] { $count } файла: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
        [many] { $count } файлов: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
       *[other] { $count } файла: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
    }
mark-summary-in-folder =
    { $count ->
        [one] { $count } файл в папке { $folder }: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
        [few] { $count } файла в папке { $folder }: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
        [many] { $count } файлов в папке { $folder }: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
       *[other] { $count } файла в папке { $folder }: зачёт — { $pass }, незачёт — { $fail }, не распознано — { $unreadable }.
    }

mark-slip-bad-file = Файл не читается
mark-bad-file = Не удаётся прочитать файл: { $cause }.
mark-not-a-file = Это не обычный файл.
mark-slip-no-output = Нет вывода
mark-no-output = В файле нет вывода программы.

mark-error-no-outputs = нет файлов для проверки
mark-error-no-outputs-fix = укажите файлы с выводом программ или папку с ними
