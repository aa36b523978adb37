### Надписи на листах и веб-страницах с кроссвордами.

cross-export-title = Кроссворд
cross-export-name = Фамилия, имя
cross-export-date = Дата
cross-export-version = Вариант { $letter }
cross-export-key = Ответы
cross-export-word-bank = Слова для справок
cross-export-word-bank-line = Слова для справок: { $words }
cross-export-number-across = { $number } по горизонтали
cross-export-number-down = { $number } по вертикали

cross-export-check = Проверить
cross-export-reveal-word = Открыть слово
cross-export-reveal-all = Открыть всё
cross-export-clear = Стереть
cross-export-print = Печать

cross-export-help = Стрелки — переход по клеткам, Tab — следующее слово, Esc — выход из сетки. Enter или повторное касание меняет направление.
cross-export-accents-count = В этом кроссворде важны знаки над буквами.
cross-export-confirm-reveal = Открыть все ответы?
cross-export-confirm-clear = Стереть все буквы?
cross-export-mistakes = Неверных букв: { $number }.
cross-export-no-mistakes = Пока ошибок нет.
cross-export-full = Все клетки заполнены, но где-то есть ошибка.
cross-export-solved = Кроссворд разгадан. Отлично!
cross-export-revealed = Вот ответы. Открытые буквы выделены синим.

cross-export-grid = Сетка кроссворда
cross-export-previous = Предыдущее слово
cross-export-next = Следующее слово
cross-export-letter-keys = Дополнительные буквы
cross-export-position = { $entry }, буква { $position } из { $length }
cross-export-cell-empty = { $position }, пусто
cross-export-cell-filled = { $position }, { $letter }
cross-export-cell-wrong = { $position }, { $letter }, неверно
