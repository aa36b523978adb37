### Corrección de los programas que dialogan con el jugador.

dialogue-last-input = La última entrada fue { $input }.
dialogue-may-wait-for-command = Si el programa espera un comando antes de empezar la partida, indícalo con `before=`.
dialogue-missing-line = Aquí el ejercicio original imprime { $expected }, pero el programa no.
dialogue-extra-line = Aquí el programa imprime { $found }, pero el ejercicio original no.
dialogue-cases-unneeded = este juego no tiene casos, porque se juega con el programa hasta pasar por todas las situaciones
dialogue-cases-unneeded-fix = quita `cases=`
