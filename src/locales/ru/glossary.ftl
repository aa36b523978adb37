### Словарь терминов русского перевода. К читателю обращаемся на «вы», букву ё пишем всегда.

## Игры

# Guess Who: «Угадай, кто»
# Word chain: «Игра в слова»
# Room Escape: «Побег из комнаты»
# Crosswords: «Кроссворды»
# Texthopsen: «Прыжки по тексту» (имена Bella и Amira пишем латиницей)
# the original exercise: исходное задание

## Работа с программой

# shell: оболочка
# session: сеанс
# save: сохранение
# command: команда
# statement: оператор
# operator: операция
# option: параметр
# flag: флаг
# reply: ответ
# seed: начальное число (генератора случайных чисел)
# script: сценарий
# handout: конспект
# lesson: урок
# trial: испытание
# header, heading of a column: строка заголовков, заголовок столбца
# workbook: электронная таблица
# cell of a table: ячейка
# character of a text: символ
# accent: диакритический знак

## Проверка работ

# student, pupil: ученик
# submission: работа
# lab: набор тестов
# case: тест
# check: проверка
# slip: ошибка
# verdict: итог
# pass, fail: зачёт, незачёт
# output: вывод
# transcript: протокол игры
# feedback: отзыв
# score: балл
# gradebook: ведомость

## Понятия из игр

# character: персонаж
# attribute: признак
# twin: близнец
# secret character: загаданный персонаж
# duel: дуэль
# perfect play: оптимальная игра
# chain: цепочка
# theme: тема
# trap: ловушка
# clue: определение
# comb: гребёнка
# free puzzle: свободный кроссворд
# label: метка
# grid: сетка (в кроссворде), поле (в комнате)
# cell of a grid: клетка
# floor, wall, hole: пол, стена, яма
# to expand a cell: раскрыть клетку
# race: гонка
# hop: прыжок
# round: раунд
# value of a letter: значение буквы
# rule set: вариант правил
