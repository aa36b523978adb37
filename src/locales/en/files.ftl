### Errors while reading and writing files. The name of the file stands before each error.

files-missing = there is no such file
files-missing-fix = check the name; in the shell, Tab completes it
files-missing-in-script-fix = a path in a script starts at the script's folder
files-no-permission-to-read = you do not have permission to read this file
files-unreadable = the file cannot be read ({ $error })
files-is-folder = this is a folder
files-is-folder-fix = name a file in it
files-stdin-in-use = standard input is already used for commands, so it cannot bring a text
files-stdin-in-use-fix = name a file, or run `ludoteca hop -` by itself

files-exists = the file already exists
files-exists-fix = add `force` to replace it, or choose another name
files-not-ordinary = this is not an ordinary file
files-read-only = the file is read-only
files-other-name-fix = choose another name
files-no-folder = the folder of this file does not exist
files-no-folder-fix = make the folder first
files-no-permission-to-write = you do not have permission to write here
files-disk-full = the disk is full
files-unwritable = the file cannot be written ({ $error })
files-other-place-fix = choose another place
files-built-in = the built-in files cannot be changed
files-built-in-fix = name a file of your own
files-in-trial = a trial cannot write files
files-in-trial-fix = to keep the results, write `out=FILE` before the colon
