drawing-error-character = el carácter { $character } ({ $code }) de { $text } no existe en la fuente del PDF
drawing-error-right-to-left = { $text } se escribe de derecha a izquierda, y el PDF no lo admite
