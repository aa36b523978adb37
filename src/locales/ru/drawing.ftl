drawing-error-character = символа { $character } ({ $code }) из текста { $text } нет в шрифте для PDF
drawing-error-right-to-left = текст { $text } идёт справа налево, а в PDF его так не напечатать
