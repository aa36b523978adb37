### Errores al leer y escribir archivos.

files-missing = el archivo no existe
files-missing-fix = revisa el nombre; en la consola puedes completarlo con Tab
files-missing-in-script-fix = en un script, las rutas parten de la carpeta del script
files-no-permission-to-read = no tienes permiso para leer este archivo
files-unreadable = no se puede leer el archivo ({ $error })
files-is-folder = es una carpeta
files-is-folder-fix = indica uno de sus archivos
files-stdin-in-use = la entrada estándar ya se usa para los comandos, así que no puede traer un texto
files-stdin-in-use-fix = indica un archivo, o ejecuta `ludoteca hop -` por separado

files-exists = el archivo ya existe
files-exists-fix = agrega `force` para reemplazarlo, o elige otro nombre
files-not-ordinary = no es un archivo normal
files-read-only = el archivo es de solo lectura
files-other-name-fix = elige otro nombre
files-no-folder = la carpeta de este archivo no existe
files-no-folder-fix = crea primero la carpeta
files-no-permission-to-write = no tienes permiso para escribir aquí
files-disk-full = el disco está lleno
files-unwritable = no se puede escribir el archivo ({ $error })
files-other-place-fix = elige otro lugar
files-built-in = los archivos incorporados no se pueden modificar
files-built-in-fix = indica un archivo tuyo
files-in-trial = una simulación no puede escribir archivos
files-in-trial-fix = para guardar los resultados, escribe `out=FILE` antes de los dos puntos
