### Ошибки в содержимом файла.

input-error-empty = файл пуст
input-error-binary = это не текстовый файл (в нём есть нулевые байты)
input-error-binary-fix = сохраните его как обычный текст или CSV; если он в UTF-16, добавьте `encoding=utf-16`
input-error-save-as-text-fix = сохраните его как обычный текст или CSV
input-error-encoding = эта строка не читается в кодировке { $encoding }
input-error-encoding-fix = сохраните весь файл в одной кодировке или укажите её, например `encoding=windows-1251`
input-error-too-large = размер слишком велик: предел — { $size }
    .command-line = строка с командой слишком длинная: предел — { $size }
    .file = файл слишком велик: предел — { $size }
    .workbook = электронная таблица слишком велика: предел после распаковки — { $size }
    .traced-text = текст слишком велик, чтобы показать прыжки: предел — { $size }
    .student-output = вывод программы ученика слишком велик: предел — { $size }
    .recording = запись слишком велика: предел — { $size }
    .value = текст слишком велик: предел для одного значения — { $size }

input-error-row-too-long =
    { $limit ->
        [one] строка слишком длинная: в ней может быть не больше { $limit } ячейки
       *[other] строка слишком длинная: в ней может быть не больше { $limit } ячеек
    }
input-error-no-column = столбца { $column } нет
input-error-no-column-fix = напишите { $choices }
input-error-column-choice = { $option } для { $cell }
input-error-json = это неправильный JSON (ошибка в позиции { $column } этой строки)
input-error-json-fix = поищите пропущенную или лишнюю запятую, кавычку или скобку
input-error-damaged-workbook = электронная таблица или архив повреждены либо защищены паролем ({ $error })
input-error-cells-out-of-order = электронная таблица повреждена: ячейки идут не по порядку
input-error-damaged-workbook-fix = откройте файл в редакторе таблиц и заново сохраните как .xlsx, .ods или CSV

input-error-format = такие файлы не поддерживаются
    .workbook = это электронная таблица, а здесь нужен текст
    .old-excel = это старая книга Excel (.xls), такой формат не поддерживается
    .binary-excel = это двоичная книга Excel (.xlsb), такой формат не поддерживается
    .old-office = это старый файл Office (например, .xls или .doc) или файл с паролем, прочитать его нельзя
    .protected-office = этот файл Office защищён паролем, прочитать его нельзя
    .word = это документ Word, такой формат не поддерживается
    .presentation = это презентация PowerPoint, такой формат не поддерживается
    .open-document = это текст, презентация или рисунок OpenDocument, такой формат не поддерживается
    .apple = это файл Apple Numbers, Pages или Keynote, такой формат не поддерживается
    .anki-package = это колода Anki (.apkg), такой формат не поддерживается
    .ebook = это электронная книга (EPUB), такой формат не поддерживается
    .archive = это сжатый архив, такой формат не поддерживается
    .pdf = это PDF, такой формат не поддерживается
    .rich-text = это документ RTF, такой формат не поддерживается
    .picture = это изображение, такой формат не поддерживается
    .database = это база данных SQLite, такой формат не поддерживается
    .puzzle = это готовый кроссворд (.puz), прочитать его нельзя
input-error-save-as-table-fix = сохраните или экспортируйте файл как .xlsx, .ods, CSV или обычный текст
input-error-anki-fix = в Anki экспортируйте записи в виде простого текста (.txt)
input-error-archive-fix = распакуйте архив и укажите файл из него
