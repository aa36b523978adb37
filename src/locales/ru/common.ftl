### Слова и обороты, общие для всей программы.

common-language-name = Русский

common-digit-group-separator = {"\u00A0"}
common-decimal-mark = ,
common-list-and = { $items } и { $last }
common-list-or = { $items } или { $last }
common-list-more = { $items } и ещё { $count }
common-quoted = «{ $text }»

common-error-label = <bad>ошибка:</bad>
common-fix-label = <good>совет:</good>
common-warning-label = <warning>внимание:</warning>
common-more-warnings =
    { $count ->
        [one] не показано ещё { $count } похожее предупреждение
        [few] не показано ещё { $count } похожих предупреждения
        [many] не показано ещё { $count } похожих предупреждений
       *[other] не показано ещё { $count } похожих предупреждения
    }
common-did-you-mean = может быть, { $meant }?
common-technical-error = произошла непредвиденная ошибка: { $error }
common-interrupted = команда прервана
common-game-over = игра окончена
common-game-over-fix = начните новую игру командой `{ $game } new` или вернитесь на шаг назад: `undo`
common-invalid-saved-field = в поле `{ $field }` недопустимое значение

common-wrote-file = Записан файл { $file }.
