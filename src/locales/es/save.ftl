### Errores al guardar una sesión o al cargarla.

save-too-large = la sesión es demasiado grande para guardarla: puede ocupar como máximo { $mebibytes } MiB
save-too-large-fix = carga antes tablas y listas más pequeñas
save-not-a-save = este archivo JSON no es una sesión guardada de ludoteca
save-not-a-save-fix = para leerlo como tabla o como lista, usa `who load`, `chain load` o `cross load`
save-newer = la sesión se guardó con la versión { $version } del formato, y este programa solo lee hasta la { $newest }
save-newer-fix = ábrela con una versión más reciente de ludoteca
save-cut-short = la sesión guardada está incompleta: le falta el final
save-not-json = la sesión guardada está dañada en la línea { $line }, columna { $column }
save-wrong-checksum = la sesión guardada se modificó o está dañada: su suma de verificación no coincide
save-invalid = la sesión guardada está dañada ({ $reason })
save-unknown-game = contiene un juego desconocido, { $name }
save-wrong-structure = su estructura es incorrecta: { $error }
save-damaged-fix = carga una copia que esté en buen estado; la sesión actual sigue igual
