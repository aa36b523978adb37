### Проверка ученических программ, которые составляют кроссворды.

cross-marking-check-ordinary = Соблюдает четыре правила
cross-marking-check-accents = Отличает Á от A и Ñ от N
cross-marking-check-few-words = Не повторяет слова, когда список короткий
cross-marking-check-repeated-lines = Не повторяет слово, которое есть в списке дважды
cross-marking-check-clues = Выводит определения ко всем словам
cross-marking-check-variety = Каждый раз составляет новый кроссворд
cross-marking-check-hidden = Без -s не показывает ответы

cross-marking-no-grid = Нет заполненной сетки
cross-marking-no-grid-why = В выводе нет сетки с буквами. С параметром -s программа должна выводить ответы.
cross-marking-stray-letter = Выводит букву вне слов
cross-marking-stray-letter-why = Буква { $letter } не входит ни в слово { $word }, ни в слова, которые его пересекают. В кроссворде одно слово по горизонтали, а остальные пересекают его по вертикали (правило 1).
cross-marking-short-across = Слово по горизонтали слишком короткое
cross-marking-short-across-why = Слово по горизонтали { $word } слишком короткое: его длина { $count }, а нужно не меньше { $least } (правило 1).
cross-marking-crosses-neighbours = Пересекает две соседние буквы
cross-marking-crosses-neighbours-why = В слове { $word } пересечены соседние буквы { $letters }. Пересекать две буквы подряд нельзя (правило 2).
cross-marking-three-uncrossed = Оставляет три буквы без пересечения
cross-marking-three-uncrossed-why = В слове { $word } не пересечена ни одна из соседних букв { $letters }. Из трёх букв подряд одна должна быть пересечена, в том числе по краям слова (правило 3).
cross-marking-repeats-word = Повторяет слово
cross-marking-repeats-word-why = Слово { $word } стоит в кроссворде дважды. Все слова должны быть разными (правило 4).
cross-marking-ignores-accents = Не учитывает диакритику
cross-marking-ignores-accents-why = В сетке стоит { $word }, а в списке — { $listed }. Буква с диакритическим знаком — это другая буква.
cross-marking-word-not-in-list = Выводит слово не из списка
cross-marking-word-not-in-list-why = В сетке стоит слово { $word }, которого нет в списке.
cross-marking-missing-clue = Пропускает определение
cross-marking-missing-clue-why = В выводе нет определения к слову { $word }.
cross-marking-same-puzzle = Всегда выдаёт один кроссворд
cross-marking-same-puzzle-why = При каждом запуске получился один и тот же кроссворд. Слова нужно выбирать случайно.
cross-marking-shows-solution = Показывает ответы без -s
cross-marking-shows-solution-why = Программа выводит ответы, хотя её запустили без параметра -s.
cross-marking-no-puzzle = Без -s ничего не выводит
cross-marking-no-puzzle-why = Без параметра -s программа ничего не выводит, а должна вывести пустую сетку и определения.
