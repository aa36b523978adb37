### Respuestas de los comandos que afectan a toda la sesión.

session-seed = La semilla es { $seed }.
session-lang = El idioma es el español.
session-lang-original = Los juegos usan la redacción de los ejercicios originales.
session-undone = Se deshizo `{ $command }`.
session-redone = Se rehízo `{ $command }`.
session-saved = La sesión se guardó en { $file }.
session-restored = Se recuperó la sesión de { $file }. `show` muestra la partida actual.
session-assertion-holds = <good>Se cumple.</good>
session-recorded =
    { $count ->
        [one] Se grabó { $count } comando. `{ $replay }` vuelve a ejecutarlo.
       *[other] Se grabaron { $count } comandos. `{ $replay }` vuelve a ejecutarlos.
    }

session-taken-as-move = esta línea se tomó como una jugada; ¿querías usar el comando { $meant }?
session-recorded-file-replaced = la grabación puede dar otro resultado, porque { $file } ya no contiene lo que se leyó de él
session-recorded-stdin = la grabación puede dar otro resultado, porque un texto llegó por la entrada estándar
session-replay-failed =
    { $count ->
        [one] al ejecutar la grabación falló { $count } comando, como se ve en la guía
       *[other] al ejecutar la grabación fallaron { $count } comandos, como se ve en la guía
    }
session-defined = Se definió la función `{ $function }`.
session-recorded-function = la grabación puede dar otro resultado, porque una función usó archivos y se graba tal como se definió
