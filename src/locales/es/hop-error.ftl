### Errores de Texthopsen.

hop-error-too-short = el texto tiene menos de dos letras, así que Bella y Amira no tienen dónde empezar
hop-error-too-short-fix = usa un texto en alfabeto latino; solo cuentan las letras de la a a la z, ä, ö, ü y ß
hop-error-two-texts = este es un segundo texto
hop-error-two-texts-fix = indica un archivo o `text=`, pero no ambos
hop-error-two-views = `trace` y `starts` no se pueden mostrar a la vez
hop-error-two-views-fix = pídelos por separado
hop-error-excerpt-and-random = `excerpt=` y `random=` son dos maneras de elegir las letras
hop-error-excerpt-and-random-fix = usa solo una de las dos
hop-error-trace-too-long = el texto es demasiado largo para `all`, que muestra como máximo { $most } letras
hop-error-trace-too-long-fix = quita `all`
hop-error-excerpt-too-long =
    { $count ->
        [one] el fragmento es más largo que el texto, que tiene { $count } letra
       *[other] el fragmento es más largo que el texto, que tiene { $count } letras
    }
hop-error-excerpt-too-long-fix = pide menos letras, o haz antes una carrera con un texto más largo
hop-error-file-changed = el archivo cambió después de la carrera, y el texto anterior era demasiado largo para conservarlo
hop-error-file-changed-fix = usa el texto nuevo con `hop { $file }`, o el incorporado con `hop new`
hop-error-long-pipe = el último texto llegó por una tubería y era demasiado largo para conservarlo
hop-error-long-pipe-fix = usa un archivo, o el texto incorporado con `hop new`
hop-error-not-saved = no se puede guardar el último texto de `hop`: { $cause }
hop-error-not-saved-fix = reemplaza ese texto con `hop new` y vuelve a guardar
