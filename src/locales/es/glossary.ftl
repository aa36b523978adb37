### Glosario del español. Al lector se le trata de «tú», y a la clase, en las lecciones, de «ustedes».
### Se eligen palabras que se entienden igual en América y en España.

# across, down: horizontal, vertical
# add: agregar
# advice (below an error): consejo
# answer key: soluciones
# attribute: atributo
# body (of a statement): cuerpo
# bot: bot
# breadth-first, depth-first search: búsqueda en anchura, búsqueda en profundidad
# built-in: incorporado
# case: caso
# cell (of a grid or a map): casilla
# cell (of a table): celda
# chain: cadena
# character (of a text): carácter
# character (of Guess Who): personaje
# check: comprobación
# clue: definición
# comb: crucigrama en forma de peine
# command: comando
# crash: terminar con un error
# crossword, puzzle: crucigrama
# feedback: comentarios
# file, folder: archivo, carpeta
# flag, option: opción
# game (one play of it): partida
# gradebook: hoja de calificaciones
# grid: cuadrícula
# Guess Who: ¿Quién es quién?
# handout: guía
# header, heading: encabezado
# hint: pista
# hop: salto
# lab: práctica
# lesson: lección
# mark: corregir
# move: movimiento, jugada
# original exercise: ejercicio original
# output: salida
# Room Escape: Sala de escape
# round: ronda
# rule set: reglamento
# save: sesión guardada
# script: script
# seed: semilla
# shell: consola
# slip: fallo
# statement: sentencia
# student: estudiante
# submission: entrega
# test: probar
# theme: tema
# transcript: transcripción
# trial: simulación
# twin: gemelo
# verdict: veredicto
# wall, hole, floor: pared, pozo, suelo
# warning: aviso
# word chain: Palabras encadenadas
# wording: redacción
# workbook: libro de cálculo
