### Las páginas de `help`.

help-group-session = Sesión
help-group-statements = Sentencias
help-overview =
    Si no nombras un juego, { $verbs } se aplican al que aparece en el prompt.
    `help room` da las reglas de un juego, `help ask` explica un comando y `help commands` los muestra todos. `demo` muestra las lecciones.
help-game-next = `help { $game } new` explica un comando, y `demo { $game }` da una lección.
help-example-label = Prueba:
help-unknown-topic = no hay ayuda sobre { $topic }
help-range = Va de { $least } a { $most }.
help-default = Por defecto, { $default }.

help-original-wording = Los juegos usan la redacción de los ejercicios originales. Todo lo demás sigue en el último idioma que elegiste.

help-expression = Una expresión. Puede tener números, "texto", `true`, `false`, `null`, `+ - * / %`, `== != < <= > >=`, `in`, `and`, `or`, `not`, paréntesis, `len(x)`, `x[0]` y `x.campo`. Un nombre es una variable o un campo de la última respuesta, tal como lo muestra `--json`.
help-values = Palabras, números, un rango como `1..10`, un patrón de archivos como `textos/*.txt` o una lista como `$words`.
help-body = Comandos o sentencias separados por `;`, hasta el final de la línea. `$NAME` inserta un valor en un comando.

help-parameter-encoding = La codificación del archivo. Indícala si las letras se leen mal.
help-parameter-force = Reemplaza el archivo si ya existe.
help-parameter-all = Muestra todo, aunque no quepa en la pantalla.
