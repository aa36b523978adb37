### Ошибки при вычислении выражений.

value-unknown-name = `{ $name }` — не переменная и не поле последнего ответа
value-names-fix = есть такие имена: { $names }
value-names-and-guess-fix = может быть, `{ $meant }`? Есть такие имена: { $names }
value-no-names-fix = задайте переменную с помощью `let` или сначала выполните команду; текст берите в "кавычки"
value-null-in-command = значение `{ $name }` равно null, его нельзя подставить в команду
value-null-in-command-fix = сначала проверьте его: `if { $name } != null:`

value-the-number = число { $value }
value-the-text = текст { $value }
value-the-list = список { $value }
value-the-object = объект { $value }

value-wrong-operands = { $left } и { $right } не подходят для операции `{ $operator }`
value-not-a-condition = условие должно быть равно true или false, а здесь { $value }
value-not-a-condition-fix = сравните его с другим значением, например с помощью `==` или `>`
value-not-a-count = число повторений должно быть целым и неотрицательным, а здесь { $value }
value-no-length = { $value } не имеет длины
value-no-length-fix = `len` применяется к тексту или списку
value-no-parts = { $value } не содержит элемента { $index }
value-no-parts-fix = для списка и текста нужен целый индекс (`x[0]`), а для объекта — имя поля (`x.field`)
value-no-such-field = у этого объекта нет поля `{ $name }`
value-no-such-index = элемента { $index } нет: длина равна { $count }
value-no-such-index-fix = у первого элемента индекс 0, у последнего -1
value-division-by-zero = на ноль делить нельзя
value-division-by-zero-fix = сначала проверьте делитель с помощью `if`
value-too-large = это число слишком велико
value-too-large-fix = в целом числе должно быть не больше 18 цифр

value-assertion-failed = условие ложно
value-assertion-failed-because = условие ложно: { $values }
value-is = `{ $name }` равно { $value }

value-no-matching-file = под маску { $pattern } не подходит ни один файл
value-no-matching-file-fix = проверьте папку; пути в сценарии отсчитываются от его папки

value-list-too-long = список слишком длинный: он может занимать не больше { $mebibytes } МиБ, это около миллиона элементов
value-list-too-long-fix = проверьте, нет ли бесконечного цикла; `for i in range(N)` не создаёт списка
value-list-too-deep = вложенность списков больше { $most }
value-too-much-memory = все значения вместе слишком велики: они могут занимать не больше { $mebibytes } МиБ
value-too-much-memory-fix = храните меньше длинных списков и текстов; `let NAME = null` освобождает переменную
value-print-too-long = столько нельзя показать за один раз: предел — { $mebibytes } МиБ
value-print-too-long-fix = покажите меньше значений или только их длину с помощью `len`
value-too-many-steps = строка не завершилась, хотя число шагов достигло { $most }
value-no-items = { $value } нельзя перебрать в цикле
value-no-items-fix = нужен список или текст; `range(N)` даёт числа от 0 до N − 1
value-unknown-function = функции `{ $name }` нет
value-unknown-function-fix = определите её с помощью `def`; сейчас есть функции { $names }
value-function-as-value-fix = это функция; вызывайте её так: `{ $usage }`
value-wrong-argument-count = `{ $name }` получает неверное число аргументов: { $given } вместо { $wanted }
value-wrong-arguments = для `{ $name }` это не подходит: { $values }
value-no-arguments = для `{ $name }` нужно указать значение в скобках
value-takes-no-key = ключ принимают только `min`, `max` и `sorted`
value-empty-list = для `{ $name }` нужен хотя бы один элемент, но элементов нет
value-empty-list-fix = сначала проверьте длину, например: `if len(xs) > 0:`
value-recursion-too-deep = рекурсия слишком глубокая: при вызове `{ $name }` число незавершённых вызовов уже равно { $depth }
value-recursion-too-deep-fix = добавьте базовый случай, в котором функция завершается, не вызывая саму себя, или используйте цикл
