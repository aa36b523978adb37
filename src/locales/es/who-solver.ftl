### Respuestas de `who hint`, `who tree`, `who isolate` y `who odds`.

who-solver-heading-question = Pregunta
who-solver-heading-yes = Sí
who-solver-heading-no = No
who-solver-heading-bits = Bits
who-solver-heading-needed = Faltan
who-solver-hint-legend = «Bits» es la información que da la respuesta. «Faltan» es el promedio de preguntas hasta terminar, contando esta.
who-solver-best = Lo mejor: { $commands }
who-solver-best-found = La tabla es demasiado grande para una demostración. Lo mejor que se encontró: { $command }
who-solver-hint-nobody = No queda nadie, así que ninguna pregunta sirve. `undo` deshace la última.
who-solver-hint-one = No hace falta preguntar, porque solo queda { $name }.
who-solver-hint-twins = Ninguna pregunta sirve, porque { $names } son gemelos.

who-solver-tree-title = ¿Quién es quién? Árbol de decisión
who-solver-tree-question = ¿{ $question }?
who-solver-levels-shown =
    { $count ->
        [one] Solo se muestra el primer nivel. `who tree arbol.svg` los dibuja todos.
       *[other] Solo se muestran los { $count } primeros niveles. `who tree arbol.svg` los dibuja todos.
    }
who-solver-tree-proven = <good>Está demostrado que este árbol es óptimo.</good>
who-solver-tree-inexact = <warning>Este árbol es aproximado: puede haber uno mejor.</warning>
who-solver-tree-cost =
    Necesita { $total ->
        [one] { $total } pregunta
       *[other] { $total } preguntas
    } para { $characters ->
        [one] { $characters } personaje
       *[other] { $characters } personajes
    }: { $average } en promedio y { $worst } como máximo.

who-solver-left =
    { $count ->
        [one] <quiet>queda { $count }</quiet>
       *[other] <quiet>quedan { $count }</quiet>
    }
who-solver-isolated =
    { $count ->
        [one] Hace falta { $count } pregunta para aislar a { $name }.
       *[other] Hacen falta { $count } preguntas para aislar a { $name }.
    }
who-solver-fewest = Con menos no se puede.
who-solver-maybe-fewer = Quizá se pueda con menos, porque la búsqueda llegó a su límite.
who-solver-not-isolated =
    { $count ->
        [one] No se puede aislar a { $name }, porque siempre queda también su gemelo { $twins }.
       *[other] No se puede aislar a { $name }, porque siempre quedan también sus gemelos { $twins }.
    }
who-solver-only-twins-left =
    { $count ->
        [one] Hace falta { $count } pregunta para descartar a todos los demás.
       *[other] Hacen falta { $count } preguntas para descartar a todos los demás.
    }

who-solver-heading-wins = Victorias
who-solver-percent = { $number }%
who-solver-odds-of-first =
    { $pairs ->
        [one] Si los dos juegan a la perfección, quien empieza gana en { $wins } de { $pairs } par de personajes secretos ({ $percent }).
       *[other] Si los dos juegan a la perfección, quien empieza gana en { $wins } de los { $pairs } pares de personajes secretos ({ $percent }).
    }
who-solver-your-odds =
    { $pairs ->
        [one] Con juego perfecto por ambas partes, ganas en { $wins } de { $pairs } par de personajes secretos ({ $percent }).
       *[other] Con juego perfecto por ambas partes, ganas en { $wins } de los { $pairs } pares de personajes secretos ({ $percent }).
    }
