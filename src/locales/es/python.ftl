python-other-language = Esta página solo puede ejecutar Python. Prueba este programa con ludoteca en una terminal.
python-unsupported = El programa necesita algo que le falta al Python de esta página: { $error }. Si no es un archivo que falta en la entrega, prueba el programa con ludoteca en una terminal.
python-no-commands = esta página solo puede ejecutar Python, y ningún otro comando
python-no-commands-fix = quita `run=`, o usa ludoteca en una terminal
