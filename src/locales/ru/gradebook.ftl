### Ведомость из Moodle или Canvas, которую заполняет `test`.

gradebook-unknown = это не ведомость с оценками из Moodle и не журнал оценок из Canvas
gradebook-unknown-fix = скачайте её заново в формате CSV и укажите этот файл, не изменяя его
gradebook-no-column = нет столбца, в который можно записать оценки
gradebook-no-maximum = в столбце после { $column } нет максимальной оценки
gradebook-no-maximum-fix = выберите для задания оценку в баллах и скачайте файл заново
gradebook-several-columns = оценки можно записать в несколько столбцов
gradebook-no-such-column = столбца { $column } нет, или таких столбцов несколько
gradebook-choose-column-fix = выберите с помощью { $options }
gradebook-nobody-matches = ни у одной работы нет ID ученика из этого файла
gradebook-nobody-matches-fix = укажите в `class=` zip-архив того же задания, не меняя имён, которые дал Moodle или Canvas
gradebook-not-in-gradebook = в ведомости нет строк для этих работ: { $students }
gradebook-not-in-class = для этих строк ведомости нет работ, и они не изменятся: { $students }
gradebook-no-score = у этих работ нет балла, поэтому их строки не изменены: { $students }
gradebook-needs-report = не указан файл CSV, в который нужно записать заполненную ведомость
gradebook-needs-report-fix = укажите его, например `report=grades.csv`
gradebook-missing = этот параметр выбирает столбец ведомости
gradebook-missing-fix = укажите файл в `gradebook=`
