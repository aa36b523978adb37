### Errors when a session is saved, or a save is loaded.

save-too-large = the session is too large to save, because a save may have at most { $mebibytes } MiB
save-too-large-fix = load smaller tables and lists first
save-not-a-save = this JSON file is not a ludoteca save
save-not-a-save-fix = to read it as a table or a list, use `who load`, `chain load` or `cross load`
save-newer = the save has format version { $version }, and this program reads only up to version { $newest }
save-newer-fix = open it with a newer ludoteca
save-cut-short = the save is cut short: its end is missing
save-not-json = the save is damaged at line { $line }, column { $column }
save-wrong-checksum = the save has been edited or damaged, because its checksum is wrong
# $reason is another error message.
save-invalid = the save is damaged ({ $reason })
save-unknown-game = it contains the unknown game { $name }
# $error is a text from a library.
save-wrong-structure = its structure is wrong: { $error }
save-damaged-fix = load an undamaged copy; the current session has not changed
