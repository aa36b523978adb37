### Textos de los crucigramas exportados. Los leen los alumnos.

cross-export-title = Crucigrama
cross-export-name = Nombre
cross-export-date = Fecha
cross-export-version = Versión { $letter }
cross-export-key = Soluciones
cross-export-word-bank = Banco de palabras
cross-export-word-bank-line = Banco de palabras: { $words }
cross-export-number-across = { $number } horizontal
cross-export-number-down = { $number } vertical

cross-export-check = Comprobar
cross-export-reveal-word = Ver palabra
cross-export-reveal-all = Ver todo
cross-export-clear = Borrar
cross-export-print = Imprimir

cross-export-help = Muévete con las flechas. Tab pasa a la siguiente definición y Esc sale de la cuadrícula. Con Enter, o con un segundo toque, cambias entre horizontal y vertical.
cross-export-accents-count = En este crucigrama cuentan las tildes.
cross-export-confirm-reveal = ¿Quieres ver toda la solución?
cross-export-confirm-clear = ¿Quieres borrar toda la cuadrícula?
cross-export-mistakes = Letras incorrectas: { $number }.
cross-export-no-mistakes = Por ahora no hay errores.
cross-export-full = La cuadrícula está completa, pero hay algún error.
cross-export-solved = ¡Resuelto! Muy bien.
cross-export-revealed = Esta es la solución. Las letras descubiertas están en azul.

cross-export-grid = Cuadrícula del crucigrama
cross-export-previous = Definición anterior
cross-export-next = Definición siguiente
cross-export-letter-keys = Letras especiales
cross-export-position = { $entry }, letra { $position } de { $length }
cross-export-cell-empty = { $position }, vacía
cross-export-cell-filled = { $position }, { $letter }
cross-export-cell-wrong = { $position }, { $letter }, incorrecta
