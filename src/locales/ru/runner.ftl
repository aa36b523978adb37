runner-no-program = Не найдено ни программы на Python, C, C++, Java, JavaScript или Rust, ни исполняемого файла для этой системы. Для другого языка укажите команду запуска в `run=`.
runner-missing-tool = Для этой программы нужно установить на компьютер { $tool }.
runner-does-not-build = Программа не компилируется: { $error }
runner-build-too-long = Компилятор не закончил работу за { $seconds } с.
runner-cannot-start = Не удалось запустить программу: { $error }
runner-ignores-input = Программа не прочитала входные файлы, которые ей дали.
runner-timeout = Время вышло: программа не завершилась за { $seconds } с. Возможно, она зациклилась.
runner-output-limit = Программа вывела больше { $size } МиБ. Возможно, она зациклилась.
runner-memory-limit = Программе не хватило памяти. Ей выделяется не больше { $size } МиБ.
runner-process-limit =
    { $count ->
        [one] Программа запустила больше { $count } процесса.
       *[other] Программа запустила больше { $count } процессов.
    }

runner-segmentation-fault = ошибка сегментации. Поищите выход за границы массива, нулевой указатель или бесконечную рекурсию.
runner-arithmetic-error = арифметическая ошибка. Поищите деление на ноль.
runner-aborted = выполнение прервано. Поищите запись за границами массива или повторное освобождение памяти.
runner-signal = система остановила её сигналом { $number }.

runner-slip-no-program = Нет программы
runner-slip-cannot-read = Файлы не читаются
runner-slip-missing-tool = Язык не установлен
runner-slip-does-not-build = Не компилируется
runner-slip-cannot-start = Не запускается
runner-slip-ignores-input = Не читает входные файлы
