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

test-no-program = Не найдено ни программы на Python, C, C++, Java, JavaScript или Rust, ни исполняемого файла для этой системы. Для другого языка укажите команду запуска в `run=`.
test-cannot-read = Не удаётся прочитать файл { $file }. Возможно, он повреждён, зашифрован или слишком глубоко вложен в zip-архивы.
test-too-large =
    { $files ->
        [one] Работа слишком велика. Допускается не больше { $size } МиБ и { $files } файла, не считая документов и изображений.
       *[other] Работа слишком велика. Допускается не больше { $size } МиБ и { $files } файлов, не считая документов и изображений.
    }
test-missing-tool = Для этой программы нужно установить на компьютер { $tool }.
test-does-not-build = Программа не компилируется: { $error }
test-build-too-long = Компилятор не закончил работу за { $seconds } с.
test-cannot-start = Не удалось запустить программу: { $error }
test-ignores-input = Программа не прочитала входные файлы, которые ей дали.
test-timeout = Время вышло: программа не завершилась за { $seconds } с. Возможно, она зациклилась.
test-output-limit = Программа вывела больше { $size } МиБ. Возможно, она зациклилась.
test-memory-limit = Программе не хватило памяти. Ей выделяется не больше { $size } МиБ.
test-process-limit =
    { $count ->
        [one] Программа запустила больше { $count } процесса.
       *[other] Программа запустила больше { $count } процессов.
    }

test-segmentation-fault = ошибка сегментации. Поищите выход за границы массива, нулевой указатель или бесконечную рекурсию.
test-arithmetic-error = арифметическая ошибка. Поищите деление на ноль.
test-aborted = выполнение прервано. Поищите запись за границами массива или повторное освобождение памяти.
test-signal = система остановила её сигналом { $number }.

test-slip-no-program = Нет программы
test-slip-cannot-read = Файлы не читаются
test-slip-missing-tool = Язык не установлен
test-slip-does-not-build = Не компилируется
test-slip-cannot-start = Не запускается
test-slip-ignores-input = Не читает входные файлы
