### Errores y avisos de Crucigramas.

cross-error-comb-words = el número de palabras solo se puede elegir en un crucigrama libre
cross-error-comb-words-fix = agrega `style=free`
cross-error-no-long-word =
    { $count ->
        [one] un crucigrama en forma de peine necesita una palabra de al menos { $count } letra, y la lista no tiene ninguna
       *[other] un crucigrama en forma de peine necesita una palabra de al menos { $count } letras, y la lista no tiene ninguna
    }
cross-error-no-long-word-fix = agrega una palabra más larga, o usa `cross new style=free`
cross-error-no-comb = con esta lista no sale ningún crucigrama en forma de peine: faltan palabras que crucen { $words } cada dos o tres letras
cross-error-no-comb-fix = agrega palabras que compartan letras con las largas, o usa `cross new style=free`
cross-error-short-words = ninguna palabra de la lista tiene dos letras o más
cross-error-short-words-fix = carga una lista con palabras más largas

cross-error-short-list =
    { $count ->
        [one] la lista solo tiene { $count } palabra
       *[other] la lista solo tiene { $count } palabras
    }
cross-error-left-out-short =
    { $count ->
        [one] { $words } queda fuera porque ocupa una sola casilla
       *[other] { $words } quedan fuera porque ocupan una sola casilla cada una
    }
cross-error-left-out-unshared =
    { $count ->
        [one] { $words } queda fuera porque no comparte ninguna letra con la cuadrícula
       *[other] { $words } quedan fuera porque no comparten ninguna letra con la cuadrícula
    }
cross-error-left-out-no-room =
    { $count ->
        [one] { $words } queda fuera porque tocaría otra palabra en todos los cruces posibles
       *[other] { $words } quedan fuera porque tocarían otra palabra en todos los cruces posibles
    }
cross-error-right-to-left = un archivo { $ending } no admite un crucigrama que se lee de derecha a izquierda

cross-error-no-puzzle = todavía no hay ningún crucigrama
cross-error-no-puzzle-fix = crea uno con `cross new`
cross-error-unknown-label = ninguna palabra tiene la referencia { $label }
cross-error-unknown-label-fix = las referencias son { $labels }
cross-error-two-words = hay una horizontal y una vertical con este número
cross-error-two-words-fix = escribe { $labels }
cross-error-nothing-hidden = no queda ninguna letra por descubrir
cross-error-nothing-hidden-fix = `cross show` muestra las definiciones sin resolver, y `cross new` crea otro crucigrama

cross-error-ending = la extensión de este archivo no corresponde a ninguno de los formatos
cross-error-ending-fix = termina el nombre en { $endings }
cross-error-versions-format = en un archivo { $ending } solo cabe una versión del crucigrama
cross-error-versions-format-fix = exporta a .pdf o .svg, o quita `versions=`
cross-error-few-versions =
    { $count ->
        [one] solo se encontró { $count } manera de colocar estas palabras
       *[other] solo se encontraron { $count } maneras distintas de colocar estas palabras
    }
cross-error-few-versions-fix = escribe `versions={ $count }`, o crea un crucigrama con más palabras
cross-error-long-title = el título no cabe en la cabecera de la página
cross-error-long-title-fix = escribe un título más corto
cross-error-format-fix = expórtalo a { $ending }
cross-error-puz-letter = { $place } tiene la letra { $letter }, pero la cuadrícula de un archivo .puz solo admite letras de Europa occidental
cross-error-puz-mixture = un archivo .puz no puede tener a la vez { $accented } en la cuadrícula y { $letter } en { $place }
cross-error-puz-size = la cuadrícula mide { $width } por { $height } casillas, pero un archivo .puz admite como máximo 255 por lado

cross-error-place-title = el título
cross-error-place-clue = la definición de la { $entry }
cross-error-place-answer = la respuesta de la { $entry }
