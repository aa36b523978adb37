### Синтаксические ошибки в операторах и выражениях.

syntax-missing-colon = перед командами не хватает двоеточия с пробелом
syntax-missing-body = после двоеточия нет команды
syntax-missing-equals = после имени не хватает знака `=`
syntax-missing-values = после имени должно стоять `in` и хотя бы одно значение
syntax-missing-name = здесь не хватает имени
syntax-bad-name = { $name } не может быть именем
syntax-bad-name-fix = имя состоит из букв, цифр и знака _ и не начинается с цифры; слова `true`, `false`, `null`, `and`, `or`, `not` и `in` заняты
syntax-blocks-too-deep = вложенность операторов больше { $most }
syntax-blocks-too-deep-fix = перенесите внутренние операторы в функцию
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

syntax-missing-body-fix = напишите её после двоеточия или на следующей строке с бо́льшим отступом
syntax-wrong-indentation = отступ этой строки не соответствует строкам выше
syntax-wrong-indentation-fix = делайте у всех строк блока одинаковый отступ и не смешивайте табуляцию с пробелами
syntax-stray-else = `{ $keyword }` должно идти после `if`, у которого есть блок с отступом
syntax-stray-else-fix = пишите тело `if` на отдельных строках, а это слово ставьте с тем же отступом, что и `if`
syntax-stray-break = `{ $keyword }` можно писать только внутри цикла
syntax-stray-break-fix = циклы — это `for`, `while` и `repeat`; из тела `trials` нельзя выйти из внешнего цикла
syntax-stray-return = `return` можно писать только внутри функции
syntax-stray-return-fix = поставьте его с отступом под `def`; в теле `trials` результат задаёт `let`
syntax-inner-def = `def` нельзя писать внутри другого оператора
syntax-inner-def-fix = определите функцию заранее, вне всех блоков
syntax-bad-parameters = дальше должны идти имена параметров в скобках через запятую
syntax-keyword-as-name-fix = с этого слова начинается оператор; выберите другое имя
syntax-name-twice = имя `{ $name }` встречается здесь дважды
syntax-name-twice-fix = переименуйте одно из них
syntax-dependent-loops = в `trials` значения одного `for` не могут зависеть от `{ $name }` из другого
syntax-dependent-loops-fix = запишите первый `for` как цикл вокруг `trials`
syntax-double-quotes-fix = заключайте текст в прямые двойные кавычки: "текст"
syntax-whole-division-fix = операции `//` нет; для целочисленного деления пишите `(a - a % b) / b`
syntax-method-fix = у значений нет методов; пишите `lower(text)`, а чтобы дополнить список — `let xs = xs + [x]`
