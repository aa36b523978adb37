### Синтаксические ошибки в операторах и выражениях.

syntax-missing-colon = перед командами не хватает двоеточия с пробелом
syntax-missing-body = после двоеточия нет команды
syntax-missing-equals = после имени не хватает знака `=`
syntax-missing-values = после имени должно стоять `in` и хотя бы одно значение
syntax-missing-name = здесь не хватает имени
syntax-bad-name = { $name } не может быть именем
syntax-bad-name-fix = имя состоит из букв, цифр и знака _ и не начинается с цифры; слова `true`, `false`, `null`, `and`, `or`, `not` и `in` заняты
syntax-blocks-too-deep = вложенность операторов больше { $most }
syntax-blocks-too-deep-fix = перенесите внутренние операторы в файл и выполните его: `run FILE`
syntax-missing-value = здесь не хватает значения
syntax-missing-value-fix = напишите число, "текст" в кавычках или имя
syntax-missing-bracket = здесь не хватает скобки `{ $bracket }`
syntax-missing-bracket-fix = закройте все открытые скобки
syntax-unexpected = здесь не может стоять { $text }
syntax-unexpected-fix = между двумя значениями поставьте знак операции, например `+` или `==`, а текст возьмите в "кавычки"
syntax-single-equals-fix = чтобы сравнить два значения, пишите `==`
syntax-semicolon-fix = `;` разделяет операторы только в теле, после двоеточия; запишите каждый оператор на отдельной строке
syntax-expression-too-deep = слишком много вложенных скобок или знаков; предел — { $most }
syntax-expression-too-deep-fix = сохраните часть выражения в переменной с помощью `let`
