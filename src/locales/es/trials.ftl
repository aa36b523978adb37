### Tablas, gráficos y errores de `trials`.

trials-title =
    { $count ->
        [one] { $count } simulación
       *[other] { $count } simulaciones
    }
trials-title-for =
    { $count ->
        [one] { $count } simulación por cada valor de { $name }
       *[other] { $count } simulaciones por cada valor de { $name }
    }

trials-value = Valor
trials-mean = Media
trials-interval = IC del 95%
trials-least = Mín.
trials-median = Mediana
trials-most = Máx.
trials-histogram = Histograma
trials-count = Simulaciones
trials-share = Proporción

trials-others = (otros)
trials-range = { $low } a { $high }
trials-percent = { $share }%
trials-percent-range = { $low } a { $high }%

trials-constant = Igual en todas las simulaciones: { $values }.
trials-scattered = Se omite lo que cambia en casi todas las simulaciones: { $names }.
trials-missing =
    { $count ->
        [one] { $name } no tiene valor en { $count } simulación.
       *[other] { $name } no tiene valor en { $count } simulaciones.
    }
trials-no-results = Las simulaciones no dieron números ni palabras. Usa `let` en el cuerpo para elegir qué medir.

trials-chart-share-axis = Proporción de simulaciones (%)
trials-chart-histogram = La línea marca la media, { $mean }.
trials-chart-means = Punto: media. Marcas negras: IC del 95%. Banda clara: de mínimo a máximo.
trials-chart-shares = Las líneas finas indican el intervalo de confianza del 95%.

trials-unknown-format = la extensión del archivo debe indicar el formato
trials-unknown-format-fix = usa .csv o .xlsx para las filas, o .svg para un gráfico
trials-too-many-values = un experimento puede tener como máximo { $most } valores después de `in`
trials-failed-in = Para repetir la simulación que falló, ejecuta `seed { $seed }` y después el cuerpo.
trials-failed-in-group = Para repetir la simulación que falló, ejecuta `seed { $seed }`, { $settings } y después el cuerpo.
trials-too-deep = hay más de { $most } experimentos anidados
trials-too-many-commands = una simulación puede ejecutar como máximo { $most } comandos
trials-too-many-steps = esta simulación no terminó después de { $most } pasos
