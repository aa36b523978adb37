### Las páginas de `help`.

help-group-play = Jugar
help-group-teach = Enseñar
help-group-explore = Explorar
help-purpose-game =
    { $game ->
        [who] ¿Quién es quién? Haz preguntas con `ask`.
        [chain] Palabras encadenadas: di una palabra con `say`.
        [room] Sala de escape: llega a la salida con `move`.
        [cross] Crucigramas: completa las palabras con `answer`.
       *[hop] Texthopsen: una carrera a través de un texto.
    }
help-purpose-hint = Da una pista. `solve` muestra la solución.
help-purpose-play = Maneja una sala o un crucigrama con el teclado.
help-purpose-undo = Deshace la última jugada.
help-purpose-demo = Muestra las lecciones para una clase.
help-purpose-test = Prueba un programa o corrige los de una clase.
help-purpose-picture = Dibuja el juego para una diapositiva o una guía.
help-purpose-record = Guarda lo que escribiste como script o guía.
help-purpose-load = Usa tus propias palabras, tablas, mapas o textos.
help-purpose-save = Guarda todos los juegos para otro día.
help-purpose-statements = Escribe programas y bots, como en Python.
help-purpose-trials = Repite un juego y muestra las estadísticas.
help-purpose-lang = English, Deutsch, español, italiano, русский.
help-overview = `help room` da las reglas de un juego, y `help ask` explica un comando. `help commands` muestra todos los comandos.
help-game-next = Mientras el prompt muestre este juego, puedes omitir su nombre delante de { $verbs }. `help { $game } new` explica un comando, y `demo { $game }` da una lección.
help-example-label = Prueba:
help-unknown-topic = no hay ayuda sobre { $topic }
help-range = Va de { $least } a { $most }.
help-default = Por defecto, { $default }.

help-original-wording = Los juegos usan la redacción de los ejercicios originales. Todo lo demás sigue en el último idioma que elegiste.

help-expression = Una expresión. Puede tener números, "texto", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, `x[0]`, `x.campo`, listas como `[1, 2]` y `[x * 2 for x in xs if x > 0]`, tus funciones y `len min max sorted sum abs round range lower upper random choice characters`. Un nombre es una variable o un campo de la última respuesta, tal como lo muestra `--json`.
help-values = Palabras, números, un rango como `1..10`, un patrón de archivos como `textos/*.txt` o una lista como `range(3)` o `turn.words`.
help-body = Comandos o sentencias: en la misma línea separados por `;`, o en las líneas siguientes con sangría. `$NAME` inserta un valor en un comando.

help-parameter-encoding = La codificación del archivo. Indícala si las letras se leen mal.
help-parameter-force = Reemplaza el archivo si ya existe.
help-parameter-all = Muestra todo, aunque no quepa en la pantalla.
