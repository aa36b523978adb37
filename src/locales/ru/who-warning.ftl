### Предупреждения игры «Угадай, кто».

who-warning-twins = { $names } — близнецы: их не различить никаким вопросом
who-warning-row-skipped = строка { $row } пропущена: это не персонаж
who-warning-no-values = у персонажа { $name } не заполнен ни один признак, но он оставлен в таблице
who-warning-short-row = в строке персонажа { $name } не хватает ячеек; недостающие считаются пустыми
who-warning-no-heading = столбец { $number } пропущен: у него нет заголовка
who-warning-row-numbers = столбец { $number } пропущен: в нём только номера строк
who-warning-header-like-character = эта строка прочитана как строка заголовков, но похожа на описание персонажа
who-warning-not-yes-or-no = { $value } не означает ни «да», ни «нет», поэтому { $attribute } не считается признаком «да/нет»

who-warning-unused-value = ни у кого признак { $attribute } не равен { $value }; в таблице есть значения { $values }
who-warning-new-value = { $value } — новое значение признака { $attribute }; до сих пор были только { $values }
who-warning-inexact-bot = таблица слишком велика для точного расчёта, поэтому бот может играть не оптимально
