### Проверка ученических программ, которые составляют кроссворды.

cross-exercise-check-ordinary = Составляет кроссворд по обычному списку
cross-exercise-check-across = Ставит по горизонтали одно слово не короче 8 букв
cross-exercise-check-neighbours = Не пересекает две соседние буквы
cross-exercise-check-uncrossed = Не оставляет три буквы подряд без пересечения
cross-exercise-check-listed = Берёт только слова из списка
cross-exercise-check-whole-list = Составляет кроссворд из полного списка
cross-exercise-check-accents = Отличает Á от A и Ñ от N
cross-exercise-check-few-words = Не повторяет слова, когда список короткий
cross-exercise-check-repeated-lines = Не повторяет слово, которое есть в списке дважды
cross-exercise-check-clues = Выводит определения ко всем словам
cross-exercise-check-variety = Каждый раз составляет новый кроссворд
cross-exercise-check-hidden = Без -s не показывает ответы

cross-exercise-slip-no-grid = Нет заполненной сетки
cross-exercise-no-grid = В выводе нет сетки с буквами. С параметром -s программа должна выводить ответы.
cross-exercise-slip-stray-letter = Выводит букву вне слов
cross-exercise-stray-letter = Буква { $letter } не входит ни в слово { $word }, ни в слова, которые его пересекают. В кроссворде одно слово по горизонтали, а остальные пересекают его по вертикали (правило 1).
cross-exercise-slip-short-across = Слово по горизонтали слишком короткое
cross-exercise-short-across = Слово по горизонтали { $word } слишком короткое: его длина { $count }, а нужно не меньше { $least } (правило 1).
cross-exercise-slip-crosses-neighbours = Пересекает две соседние буквы
cross-exercise-crosses-neighbours = В слове { $word } пересечены соседние буквы { $letters }. Пересекать две буквы подряд нельзя (правило 2).
cross-exercise-slip-three-uncrossed = Оставляет три буквы без пересечения
cross-exercise-three-uncrossed = В слове { $word } не пересечена ни одна из соседних букв { $letters }. Из трёх букв подряд одна должна быть пересечена, в том числе по краям слова (правило 3).
cross-exercise-slip-repeats-word = Повторяет слово
cross-exercise-repeats-word = Слово { $word } стоит в кроссворде дважды. Все слова должны быть разными (правило 4).
cross-exercise-slip-ignores-accents = Не учитывает диакритику
cross-exercise-ignores-accents = В сетке стоит { $word }, а в списке — { $listed }. Буква с диакритическим знаком — это другая буква.
cross-exercise-slip-word-not-in-list = Выводит слово не из списка
cross-exercise-word-not-in-list = В сетке стоит слово { $word }, которого нет в списке.
cross-exercise-slip-missing-clue = Пропускает определение
cross-exercise-missing-clue = В выводе нет определения к слову { $word }.
cross-exercise-slip-same-puzzle = Всегда выдаёт один кроссворд
cross-exercise-same-puzzle = При каждом запуске получился один и тот же кроссворд. Слова нужно выбирать случайно.
cross-exercise-slip-shows-solution = Показывает ответы без -s
cross-exercise-shows-solution = Программа выводит ответы, хотя её запустили без параметра -s.
cross-exercise-slip-no-puzzle = Без -s ничего не выводит
cross-exercise-no-puzzle = Без параметра -s программа ничего не выводит, а должна вывести пустую сетку и определения.

cross-exercise-error-no-puzzle = из загруженного списка нельзя составить кроссворд по четырём правилам
cross-exercise-error-no-puzzle-fix = загрузите список подлиннее или уберите `current`
