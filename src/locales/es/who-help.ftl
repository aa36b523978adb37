### Ayuda de ¿Quién es quién?

who-help-game = ¿Quién es quién?
    .invitation = ask Barba=SI
    .rules =
        Hay una tabla de personajes con sus atributos. Después de cada pregunta quedan los personajes que cumplen esa y todas las anteriores. Ganas si al final queda exactamente uno. Si no queda ninguno o quedan varios, pierdes.

        No importan las mayúsculas, las tildes ni los espacios. Un atributo de sí o no acepta SI, yes, true, 1 y otras palabras parecidas. Los gemelos son personajes que ninguna pregunta distingue, como Alex y Max en la tabla incorporada.

        Con `who new secret` buscas el personaje del bot. Con `who new think` el bot busca el tuyo. En `who new duel` cada uno busca el del otro, por turnos. Quien arriesga un nombre y se equivoca, pierde.

who-help-new = Empieza una partida.
    .mode = El tipo de partida.
    .mode-filter = El ejercicio original: la respuesta a todas las preguntas es sí.
    .mode-secret = Tú buscas el personaje secreto del bot.
    .mode-think = El bot busca tu personaje secreto.
    .mode-duel = Cada uno busca el personaje del otro, por turnos.
    .table = Usa una tabla incorporada. Por defecto se sigue con la actual.
    .table-it = La tabla del ejercicio original, en italiano.
    .table-en = La misma tabla en inglés.
    .table-es = La misma tabla en español.
    .table-de = La misma tabla en alemán.
    .table-ru = La misma tabla en ruso.
    .bot = Tu rival en un duelo: `random`, `greedy`, `perfect` o una función tuya, como en `who match`. Por defecto es `perfect`.
who-help-load = Lee una tabla de personajes.
    .name = El encabezado o el número de la columna de los nombres. Por defecto se deduce.
who-help-show = Muestra los personajes que quedan.
who-help-ask = Hace una pregunta.
    .question = Atributo=Valor, Atributo!=Valor, Atributo>Número, Atributo<Número, o solo el nombre de un atributo de sí o no.
who-help-questions = Juega las preguntas de un archivo y da el veredicto.
who-help-guess = Arriesga el nombre del personaje del bot y termina la partida.
    .character = El nombre del personaje.
who-help-yes = Le responde que sí al bot.
who-help-si = Equivale a `yes`.
who-help-no = Le responde que no al bot.
who-help-end = Da ya el veredicto, o abandona la partida contra el bot.
who-help-hint = Muestra qué conviene preguntar ahora y por qué.
who-help-tree = Dibuja la mejor estrategia para los personajes que quedan.
who-help-solve = Equivale a `who tree`.
who-help-tree-file = Dibuja el árbol en este archivo.
who-help-isolate = Busca el mínimo de preguntas que deja a un solo personaje.
    .character = El nombre del personaje.
    .out = Guarda las preguntas en un archivo que se puede jugar con `questions`.
who-help-odds = Resuelve el duelo y muestra cuántas veces gana quien empieza.
who-help-match = Enfrenta a dos bots en un duelo.
    .first = El bot que empieza. `random` hace cualquier pregunta que divida a sus personajes, `greedy` la más equilibrada, y `perfect` juega para tener la mayor probabilidad de ganar. Una función tuya recibe un turno con `remaining`, `questions` y `opponent`, y devuelve una pregunta o un nombre.
    .second = El otro bot.
who-help-set = Cambia un valor de un personaje y empieza otra partida.
    .change = El nombre del personaje y, después, el atributo con su nuevo valor.
who-help-add = Agrega un personaje y empieza otra partida.
    .addition = El nombre del nuevo personaje y, después, el personaje del que se copian los valores.
who-help-remove = Quita un personaje y empieza otra partida.
    .character = El nombre del personaje.
