### Errores de ¿Quién es quién?

who-error-no-characters = el archivo no tiene una tabla de personajes
who-error-no-header = esta fila tiene valores, no encabezados
who-error-table-form = una tabla lleva una fila de encabezados, como Nombre;Sombrero;Pelo, y después una fila por personaje
who-error-repeated-heading = hay dos columnas con el encabezado { $heading }
who-error-repeated-heading-fix = cambia el nombre de una, o agrega una fila de encabezados
who-error-extra-cell =
    { $count ->
        [one] { $cell } queda fuera de la tabla, que tiene { $count } columna
       *[other] { $cell } queda fuera de la tabla, que tiene { $count } columnas
    }
who-error-extra-cell-fix = borra esa celda, ponle un encabezado a su columna, o escribe entre comillas los valores que contengan el separador
who-error-short-row = esta fila tiene menos celdas que el encabezado, así que no está claro qué valor falta
who-error-short-row-fix = agrega el valor, o un separador para una celda vacía
who-error-formula = la celda { $cell } tiene una fórmula sin valor guardado
who-error-formula-fix = abre el libro en un programa de hojas de cálculo y vuelve a guardarlo
who-error-other-separator = esta fila tiene un separador distinto al del encabezado
who-error-other-separator-fix = usa el mismo separador en todas las filas, o quita la fila
who-error-no-name = este personaje no tiene nombre
who-error-no-name-fix = ponle un nombre o borra la fila; si los nombres están en otra columna, usa `who load` con `name=COLUMN`
who-error-repeated-name = el nombre { $name } también está en la línea { $line }
who-error-repeated-name-fix = dale a cada personaje un nombre distinto; si los nombres están en otra columna, usa `who load` con `name=COLUMN`
who-error-too-many-cells = la tabla es demasiado grande: puede tener como máximo { $count } celdas

who-error-unknown-attribute = el atributo { $name } no existe
who-error-attributes-fix = esta tabla tiene { $attributes }
who-error-other-table-fix = esta tabla tiene { $attributes }; { $name } está en la de `who new table={ $table }`
who-error-name-as-attribute-fix = no se puede preguntar por un nombre; contra el bot, usa `guess NAME`
who-error-needs-value = a esta pregunta le falta un valor de { $attribute }
who-error-not-numeric = { $attribute } no se puede comparar con un número, porque tiene el valor { $value }
who-error-try = prueba { $examples }
who-error-not-a-number = { $text } no se puede leer como número
who-error-or-equal = en una pregunta no se puede usar `>=` ni `<=`
who-error-comparison-fix = escribe `>` o `<` y después un número sin separador de miles, como `Edad>20` o `Altura<1.65`
who-error-no-questions = el archivo no tiene preguntas
who-error-no-questions-fix = escribe una pregunta en cada línea, como Barba=SI
who-error-too-many-names = la respuesta sería demasiado larga: tendría más de { $count } nombres
who-error-too-many-names-fix = usa menos preguntas o una tabla más pequeña

who-error-unknown-character = nadie se llama { $name }
who-error-unknown-character-fix = `who show all` muestra los personajes que quedan
who-error-no-secret = en esta partida no hay un personaje secreto que adivinar
who-error-no-secret-fix = empieza una que lo tenga con `who new secret`
who-error-not-asked = el bot no te preguntó nada
who-error-not-asked-fix = el bot pregunta después de `who new think`, y después de cada `ask` en `who new duel`
who-error-bot-waits = el bot está esperando tu respuesta
who-error-bot-waits-fix = escribe `si` o `no`, o vuelve a empezar con `who new`

who-error-nobody-left = no queda nadie, así que no hay árbol
who-error-nobody-left-fix = retrocede con `undo`, o vuelve a empezar con `who new`
who-error-not-svg = el árbol solo se puede guardar como SVG
who-error-not-svg-fix = termina el nombre del archivo en .svg
who-error-duel-too-large = esta tabla es demasiado grande para resolver el duelo de forma exacta
who-error-duel-too-large-fix = usa menos personajes o atributos, o prueba `who tree`

who-error-set-form = `who set` necesita el nombre de un personaje y después un valor nuevo
who-error-set-form-fix = escribe, por ejemplo, `who set Max Occhiali=SI`
who-error-set-yes-no = { $attribute } es un atributo de sí o no, así que no puede valer { $value }
who-error-set-yes-no-fix = escribe `si` o `no`
who-error-add-form = `who add` necesita un nombre nuevo y un personaje del que copiar los valores
who-error-add-form-fix = escribe, por ejemplo, `who add Ada like=Anita`
who-error-name-taken = en la tabla ya hay un personaje que se llama { $name }
who-error-name-taken-fix = elige otro nombre, o modifica ese personaje con `who set`
who-error-last-character = es el último personaje, y la tabla no puede quedar vacía
who-error-last-character-fix = agrega antes otro personaje con `who add`
