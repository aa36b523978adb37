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

runner-missing-library = Программе нужно то, чего здесь нет: { $error }. Установите недостающее или укажите другую команду запуска в `run=`.
runner-may-be-too-old = (Возможно, нужна более новая версия языка. Установите её или укажите её команду в `run=`.)
runner-tested-with = (Проверено с помощью { $version }.)
runner-missing-data = Программа проверялась без { $files }, потому что она могла бы скопировать соседний файл в отчёт или на страницу. Укажите её папку, чтобы проверить её со всеми файлами.
runner-taken-along = Из папки программы также скопировано: { $files }.
runner-recoded = Передано программе в UTF-8: { $files }.
runner-disk-limit = Программа записала в файлы слишком много. Её папка может занимать не больше { $size } МиБ. Возможно, она зациклилась.
runner-slip-missing-library = Нужна библиотека или более новая версия
runner-slip-missing-data = Проверена без своих файлов с данными
runner-slip-page-limit = Не запускается на веб-странице
runner-cannot-confine = эта система не умеет изолировать программы: они могут читать и изменять ваши файлы и выходить в сеть
runner-cannot-confine-fix = проверяйте программы на Python без риска на веб-странице ludoteca.html или добавьте `unconfined`, если доверяете им
runner-unusable-disk = программы нельзя запустить во временной папке { $folder }: { $error }
runner-unusable-disk-fix = освободите место на этом диске или укажите другую папку в переменной окружения TMPDIR (в Windows — TMP)
