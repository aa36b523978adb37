### Ошибки в записи команды.

command-open-quote = эта кавычка не закрыта
command-open-quote-fix = поставьте в конце текста вторую кавычку "
command-needs = для команды `{ $command }` нужно указать { $argument }
command-argument-missing = не хватает обязательного аргумента
command-usage-fix = напишите `{ $usage }`
command-unexpected = команда `{ $command }` не принимает { $word }
command-quotes-fix = имя с пробелами возьмите в "кавычки"; команда пишется так: `{ $usage }`
command-unknown-option = у команды `{ $command }` нет параметра `{ $name }=`
command-options = её параметры: { $options }
command-options-and-guess = может быть, { $meant }? Все её параметры: { $options }
command-given-twice = параметр `{ $name }` указан дважды
command-given-twice-fix = оставьте только один
command-wrong-value = значение { $value } не подходит для `{ $name }`
command-choose = выберите { $choices }
command-number-fix = укажите целое число от { $least } до { $most }
command-empty-path = имя файла пустое
command-empty-path-fix = укажите имя файла
