### Por qué se detuvo el programa de un estudiante.

program-crash = El programa terminó con un error: { $error }
program-crash-at = El programa terminó con un error en la línea { $line } de { $file }: { $error }
program-slip-crash = Termina con un error
