### What a script, a lesson or a handout may do only with the user's permission.

## Questions. The user answers with yes or no.

permission-read-file = The script wants to read { $file }. Do you allow it?
permission-read-folder = The script wants to read the folder { $folder }. Do you allow it?
permission-create = The script wants to write { $files }. Do you allow it?
permission-replace = The script wants to replace { $files }. The old content will be lost. Do you allow it?
permission-run = The script wants to run programs with `test`. Do you allow it?
permission-run-unconfined = This computer cannot confine a program, so the program could read or delete your files. Do you want to run it anyway?

## Errors

permission-no-read = a script may read only its own folder and the working folder, and no hidden file there
permission-no-create = a script may write only inside its own folder, and no hidden file there
permission-no-replace = a script may replace only files that this session wrote
permission-files-fix = type the command yourself or, if you trust the script, start ludoteca with `--allow-files`
permission-no-run = a script, a lesson or a handout may not start other programs
permission-run-fix = if you trust this file, start ludoteca with `--allow-run`
