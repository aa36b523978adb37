drawing-error-character = the font of the PDF cannot print { $character } ({ $code }) in { $text }
drawing-error-right-to-left = { $text } is written from right to left, which the PDF cannot print
