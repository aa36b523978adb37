### Ошибки и предупреждения команды `test`.

test-error-no-program = не указана программа
test-error-no-program-fix = укажите файл или папку, например `test hop solution.py`, либо работы всего класса: `class=`
test-error-not-a-class = это не папка и не zip-архив
test-error-empty-class = здесь нет ни одной работы
test-error-class-fix = укажите папку или zip-архив, где у каждого ученика свой файл или своя папка
test-error-class-in-class = в { $name } лежат работы нескольких учеников
test-error-class-in-class-fix = укажите в `class=` сам этот файл или уберите его из папки класса
test-error-class-too-large = работы класса занимают больше { $size } МиБ
test-error-class-too-large-fix = проверьте их по частям
test-error-empty-command = команда пустая
test-error-empty-command-fix = напишите её в кавычках, например `run="ruby main.rb"`
test-error-timeout-fix = укажите число секунд от `0.1` до `3600`
