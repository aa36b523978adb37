### Cómo se leyó un archivo, y avisos sobre sus líneas.

input-encoding = Se leyó con la codificación { $encoding }.
input-separator = Se leyó con un separador.
    .bar = Se usó la barra (|) como separador.
    .tab = Se usó el tabulador como separador.
    .semicolon = Se usó el punto y coma como separador.
    .comma = Se usó la coma como separador.
    .dash = Se usó el guion como separador.
    .equals = Se usó el signo igual como separador.
    .colon = Se usaron los dos puntos como separador.
    .spaces = Se usaron dos o más espacios como separador.
    .space = Se usó el primer espacio de cada línea como separador.
input-separator-text = Se usó { $text } como separador.

input-title-skipped = se omite { $title } porque parece un título
input-heading-skipped = se omite { $line } porque parece un título o un comentario
input-unclear-space = se omite { $line } porque no está claro dónde termina la palabra; pon un | entre la palabra y su definición en cada línea
input-header-skipped = se omite { $line } porque parece un encabezado; si es una entrada, agrega `header=no`
input-mixed-alphabets = { $word } mezcla letras cirílicas y latinas
input-sheets-not-read =
    { $count ->
        [one] solo se lee la hoja { $sheet }; la hoja { $others } no se lee
       *[other] solo se lee la hoja { $sheet }; las hojas { $others } no se leen
    }
input-formula-without-value = la celda { $cell } tiene una fórmula sin valor guardado, así que se lee como vacía; abre el libro con un programa de hojas de cálculo y vuelve a guardarlo
