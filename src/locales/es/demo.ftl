### `demo`, que recorre una lección paso a paso.

demo-keys = Enter ejecuta el siguiente comando, `back` retrocede un paso, `skip` salta al siguiente título y Ctrl-C sale. Entre paso y paso puedes escribir otros comandos.
demo-progress = paso { $step } de { $steps }
demo-went-back = Volviste al paso { $step }.
demo-end = Aquí termina la lección.
demo-wrote-cast = Se guardó { $file }, que dura { $length } minutos. Puedes verlo con `asciinema play`.

demo-cast-ending = el nombre de una grabación para asciinema debe terminar en .cast
demo-cast-ending-fix = por ejemplo, escribe `cast=charla.cast`
demo-no-lesson = esta opción necesita una lección
demo-no-lesson-fix = escribe, por ejemplo, `demo room auto`

demo-help-demo = Recorre una lección, con un Enter para cada paso.
    .lesson = Una lección incorporada, un script o una guía (.md). Si no la indicas, se muestran las lecciones incorporadas.
    .auto = Avanza sin esperar a Enter, como si alguien estuviera escribiendo.
    .cast = En lugar de mostrar la lección, guarda una grabación para asciinema.
