### Ayuda de Palabras encadenadas.

chain-help-game = Palabras encadenadas
    .invitation = chain new es-animals
    .rules =
        El bot dice una palabra del tema y después se juega por turnos. Cada palabra debe ser del tema, no haberse dicho antes y empezar con la última letra de la anterior. Si tu palabra no vale, puedes probar con otra. Pierde quien se queda sin palabras de la lista.

        No importan las mayúsculas, las tildes del alfabeto latino, los puntos de la ё, los espacios ni los guiones. Las letras ь, ъ y ы no cuentan al final de una palabra, así que Казань termina en н.

        Los temas 1 a 3 son las listas cortas del ejercicio original. Los demás aceptan también palabras corrientes, otros nombres y plurales. `chain new` muestra los temas. En la consola puedes escribir tu palabra sin `say`.

chain-help-skip = Letras que no cuentan al final de una palabra. Por defecto, ьъы.

chain-help-new = Empieza una partida o muestra los temas.
    .theme = El tema. Si no lo indicas, se juega con tu propia lista o se muestran los temas.
    .bot = Tu rival: `first`, `random`, `perfect` o una función tuya, como en `chain match`. Por defecto es `first` en los temas 1 a 3 y `random` en las demás listas.
    .start = La primera palabra, o `me` si quieres empezar tú.
    .players = Los nombres de los equipos que se enfrentan, sin bot.
    .lenient = Tampoco cuenta la última letra si ninguna palabra de la lista empieza con ella. Viene activado en todos los temas salvo 1, 2 y 3.
    .strict = Desactiva `lenient`.
chain-help-load = Lee una lista de palabras de un archivo.
    .column = La columna de la tabla que tiene las palabras: su encabezado, su número o `all` para todas las celdas.
    .accents = Si las tildes distinguen unas letras de otras.
    .accents-ignore = caña y cana son la misma palabra.
    .accents-strict = caña y cana son dos palabras, y la ñ es una letra aparte.
    .numbers = Qué hacer con los números junto a las palabras. Por defecto se deduce del archivo.
    .numbers-keep = Son parte de las palabras, como en Apolo 11.
    .numbers-drop = Son frecuencias y se omiten.
    .header = Si la primera fila es un encabezado. Por defecto lo deciden sus títulos.
    .header-yes = La primera fila es un encabezado.
    .header-no = La primera fila es una entrada.
    .articles = Qué hacer con el artículo de «el perro». Por defecto se omite si muchas palabras lo tienen.
    .articles-keep = Forma parte de la palabra.
    .articles-drop = Se omite.
chain-help-say = Juega una palabra.
chain-help-show = Muestra la cadena formada hasta ahora.
chain-help-words = Muestra las palabras sin usar.
    .letter = Muestra solo las que empiezan con esta letra.
chain-help-add = Agrega una palabra a la lista, incluso en plena partida.
chain-help-remove = Quita una palabra de la lista, incluso en plena partida.
chain-help-hint = Sugiere la mejor palabra.
    .why = Muestra también qué puede responder el rival y cómo ganarle en cada caso.
chain-help-resign = Abandona la partida.
chain-help-pass = Pasa el turno de un equipo. Si pasan todos, la partida termina.
chain-help-solve = Demuestra qué palabras ganan y qué letras son trampas.
    .effort = Cuántas posiciones puede examinar la búsqueda.
chain-help-longest = Busca la cadena más larga que permite la lista.
chain-help-match = Enfrenta a dos bots en una partida con la lista en juego.
    .first = El bot que dice la primera palabra. `first` dice la primera palabra posible de la lista, `random` una cualquiera, y `perfect` una ganadora cuando puede demostrarlo. Una función tuya recibe un turno con `words`, `unused` y `said`, y devuelve una palabra.
    .second = El otro bot.
