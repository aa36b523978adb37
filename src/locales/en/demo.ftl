### `demo`, which steps through a lesson.

demo-keys = Enter runs the next command, `back` takes back a step, `skip` goes to the next heading, and Ctrl-C leaves. You can type other commands between the steps.
# After each heading of a lesson.
demo-progress = step { $step } of { $steps }
demo-went-back = Back at step { $step }.
demo-end = This is the end of the lesson.
# $length is minutes and seconds, such as 2:05.
demo-wrote-cast = Wrote { $file }, which lasts { $length } minutes. `asciinema play` shows it.

demo-cast-ending = a recording for asciinema needs a name that ends in .cast
demo-cast-ending-fix = for example, write `cast=talk.cast`
demo-no-lesson = this option needs a lesson
demo-no-lesson-fix = for example, write `demo room auto`

demo-help-demo = Step through a lesson, with one Enter for each step.
    .lesson = A built-in lesson, a script or a handout (.md). Without it, the built-in lessons are listed.
    .auto = Play without waiting for Enter, as if somebody were typing.
    .cast = Do not show the lesson, but write a recording for asciinema.
