permission-read-file = El script quiere leer { $file }. ¿Lo permites?
permission-read-folder = El script quiere leer la carpeta { $folder }. ¿Lo permites?
permission-create = El script quiere escribir { $files }. ¿Lo permites?
permission-replace = El script quiere reemplazar { $files }. Se perderá el contenido anterior. ¿Lo permites?
permission-run = El script quiere ejecutar programas con `test`. ¿Lo permites?
permission-run-unconfined = Este equipo no puede aislar un programa, así que el programa podría leer o borrar tus archivos. ¿Quieres ejecutarlo de todos modos?

permission-no-read = un script solo puede leer su propia carpeta y la carpeta de trabajo, y en ellas ningún archivo oculto
permission-no-create = un script solo puede escribir dentro de su propia carpeta, y en ella ningún archivo oculto
permission-no-replace = un script solo puede reemplazar archivos que haya escrito esta sesión
permission-files-fix = escribe tú el comando o, si confías en el script, inicia ludoteca con `--allow-files`
permission-no-run = los scripts, las lecciones y las guías no pueden ejecutar otros programas
permission-run-fix = si confías en este archivo, inicia ludoteca con `--allow-run`
