### Ayuda de Texthopsen.

hop-help-game = Texthopsen
    .invitation = hop trace
    .rules =
        Del texto solo cuentan las letras. Bella sale de la primera, y Amira, de la segunda. En cada ronda salta primero Bella y después Amira: cada una avanza tantas letras como vale la que está pisando (a=1 … z=26). Gana la primera que salta más allá de la última letra.

        Hay tres reglamentos. Por defecto se usa `rules=latin`, el que enuncia el ejercicio original: ä, ö, ü y ß se convierten en ae, oe, ue y ss. `rules=bwinf` es el del concurso: esas cuatro letras valen de 27 a 30.

        `rules=legacy` cuenta además cada fin de línea como una n, así que el resultado depende de dónde se cortan las líneas. El programa del ejercicio original lo hace por error. Por eso el ejercicio da 79 rondas en su primer ejemplo, aunque con su propia regla salen 82.

hop-help-hop = Hace una carrera entre Bella y Amira por un texto.
    .file = El archivo con el texto. Del 1 al 5 significan hopsen1.txt a hopsen5.txt, y - es la entrada estándar. Por defecto, el último texto.
    .text = Hace la carrera por este texto.
    .excerpt = Usa solo esta cantidad de letras, desde un punto del texto elegido al azar.
    .random = Hace la carrera con esta cantidad de letras al azar, con las frecuencias del texto. Úsalo para los experimentos.
    .trace = Marca cada letra en la que cae alguien y detalla las rondas.
    .starts = Compara las carreras desde cada una de las diez primeras letras.
hop-help-rules = Qué caracteres cuentan como letras.
    .latin = ä, ö, ü y ß se convierten en ae, oe, ue y ss.
    .legacy = Como latin, pero cada fin de línea cuenta como una n.
    .bwinf = ä, ö, ü y ß valen de 27 a 30.
hop-help-load = Lee un texto para la carrera de `hop`.
hop-help-new = Hace la carrera por el texto incorporado.
hop-help-show = Muestra el último texto.
hop-help-hint = Equivale a `hop starts`.
hop-help-solve = Equivale a `hop trace`.
