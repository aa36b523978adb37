### Ayuda de Crucigramas.

cross-help-game = Crucigramas
    .invitation = cross new
    .rules =
        `cross new` crea cada vez un crucigrama distinto a partir de una lista de palabras y definiciones. El del ejercicio original tiene forma de peine y cumple cuatro reglas. (1) Hay una sola palabra horizontal, de al menos 8 letras. (2) Nunca se cruzan con una vertical dos letras consecutivas de esa palabra. (3) De cada tres letras consecutivas, al menos una se cruza. (4) Todas las palabras son diferentes. En la cuadrícula, la Á no es una A y la Ñ no es una N.

        En cambio, `cross new style=free` coloca toda una lista en una misma cuadrícula. Resuelve el crucigrama con `answer`, o imprímelo con `cross export`.

cross-help-new = Crea un crucigrama con la lista cargada o con la de tu idioma.
    .solution = Muestra también la solución.
    .style = La forma del crucigrama.
    .style-comb = En forma de peine: una horizontal atravesada por verticales, como en el ejercicio original.
    .style-free = Libre: muchas horizontales y verticales en una cuadrícula.
    .words = Cuántas palabras lleva un crucigrama libre. Por defecto, toda la lista si tiene hasta 100 palabras, y 30 si tiene más.
    .accents = Si hay que escribir las tildes en las respuestas.
    .accents-loose = Las tildes se pueden omitir: se acepta n en lugar de Ñ.
    .accents-strict = Las respuestas deben llevar sus tildes.
    .list = Usa esta lista incorporada en lugar de la cargada.
    .list-es = Español.
    .list-en = Inglés.
    .list-it = Italiano.
    .list-de = Alemán.
    .list-ru = Ruso.
cross-help-load = Lee palabras y definiciones de un archivo.
    .word = La columna de las palabras: su encabezado o su número. Por defecto se deduce.
    .clue = La columna de las definiciones: su encabezado o su número. Por defecto se deduce.
    .separator = Lo que separa cada palabra de su definición: bar, tab, semicolon, comma, dash, equals, colon, space, spaces o cualquier texto. Por defecto se deduce.
    .alternatives = Qué se lee de una palabra como AC/DC. Por defecto se omite.
    .alternatives-first = Solo la primera parte: AC.
    .alternatives-join = Todas las partes como una sola respuesta: ACDC.
    .header = Si la primera fila es un encabezado. Por defecto lo deciden sus títulos.
    .header-yes = La primera fila es un encabezado.
    .header-no = La primera fila es una entrada.
    .articles = Qué hacer con el artículo de «la mesa». Por defecto se conserva.
    .articles-keep = La respuesta es LAMESA.
    .articles-drop = La respuesta es MESA, y el artículo se muestra junto a la definición.
cross-help-list = Muestra todas las palabras y definiciones de la lista, tal como se leyeron.
cross-help-answer = Completa una palabra.
    .label = La referencia de la palabra: H, 1, 2… en un crucigrama en forma de peine, y 1a (horizontal), 2d (vertical)… en uno libre.
    .word = Tu respuesta. Puedes escribir ae, oe y ue en lugar de ä, ö y ü.
cross-help-show = Muestra la cuadrícula y las definiciones sin resolver.
    .label = Si las definiciones no caben en la pantalla, empieza por esta.
    .solution = Muestra también la solución.
cross-help-hint = Descubre una letra.
    .label = La palabra con la que necesitas ayuda. Por defecto, la primera sin resolver.
cross-help-solve = Descubre toda la solución.
cross-help-export = Guarda el crucigrama para imprimirlo, jugarlo o compartirlo.
    .file = La extensión decide el formato: .pdf, .html, .svg, .ipuz o .puz.
    .solution = Agrega las soluciones en una página aparte. Una página web lleva además botones para ver las respuestas.
    .wordbank = Agrega la lista de respuestas, para que los estudiantes elijan entre ellas.
    .title = El título. Ponlo entre comillas si tiene espacios.
    .paper = El tamaño del papel.
    .paper-a4 = 210 × 297 mm.
    .paper-letter = Carta: 8,5 × 11 pulgadas.
    .versions = Cuántas versiones distintas se imprimen con las mismas palabras. Todas las soluciones van al final. Solo para .pdf y .svg.
