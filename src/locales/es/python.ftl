python-other-language = Esta página solo puede ejecutar Python. Prueba este programa con ludoteca en una terminal.
python-unsupported = El programa necesita algo que Python no tiene en esta página: { $error }. Revisa si falta un archivo en la entrega. Si no, prueba el programa con ludoteca en una terminal.
python-no-commands = esta página solo puede ejecutar Python, y ningún otro comando
python-no-commands-fix = quita `run=`, o usa ludoteca en una terminal
