### Errors about the content of a file. The file, and often the line, stands before each error.

input-error-empty = the file is empty
input-error-binary = this is not a text file (it has NUL bytes)
input-error-binary-fix = save it as plain text or CSV; if it is UTF-16, add `encoding=utf-16`
input-error-save-as-text-fix = save it as plain text or CSV
input-error-encoding = this line is not valid { $encoding }
input-error-encoding-fix = save the whole file in one encoding, or name the encoding, as in `encoding=windows-1252`
input-error-too-large = this is too large: the limit is { $size }
    .command-line = this is too long: a command line or a block may have at most { $size }
    .file = this is too large: a file may have at most { $size }
    .workbook = this is too large: an unpacked workbook may have at most { $size }
    .traced-text = this is too large: a text to trace may have at most { $size }
    .student-output = this is too large: a student's output may have at most { $size }
    .recording = this is too large: a recording may have at most { $size }
    .value = the text is too large: a value may have at most { $size }
    .replies = this is too large: the replies of one call may have at most { $size }; `quiet:` leaves replies out

## Tables and lists

input-error-row-too-long = this is too large: a row may have at most { $limit } cells
input-error-no-column = there is no column { $column }
input-error-no-column-fix = write { $choices }
input-error-column-choice = { $option } for { $cell }
input-error-json = this is not valid JSON (the mistake is at character { $column } of the line)
input-error-json-fix = look for a missing or extra comma, quote or bracket
# $error is a text from a library.
input-error-damaged-workbook = this workbook or archive is damaged, or protected by a password ({ $error })
input-error-cells-out-of-order = this workbook is damaged: its cells are out of order
input-error-damaged-workbook-fix = open it in a spreadsheet program, and save it again as .xlsx, .ods or CSV

## Formats that cannot be read

input-error-format = this kind of file cannot be read
    .workbook = this is a workbook, but a text is needed here
    .old-excel = this is an old Excel workbook (.xls), which cannot be read
    .binary-excel = this is a binary Excel workbook (.xlsb), which cannot be read
    .old-office = this is an old Office file (such as .xls or .doc) or one with a password, which cannot be read
    .protected-office = this Office file is protected by a password, so it cannot be read
    .word = this is a Word document, which cannot be read
    .presentation = this is a PowerPoint presentation, which cannot be read
    .open-document = this is an OpenDocument text, presentation or drawing, which cannot be read
    .apple = this is a file of Apple Numbers, Pages or Keynote, which cannot be read
    .anki-package = this is an Anki package (.apkg), which cannot be read
    .ebook = this is an e-book (EPUB), which cannot be read
    .archive = this is a compressed archive, which cannot be read
    .pdf = this is a PDF, which cannot be read
    .rich-text = this is rich text (RTF), which cannot be read
    .picture = this is a picture, which cannot be read
    .database = this is an SQLite database, which cannot be read
    .puzzle = this is a finished crossword (.puz), which cannot be read
input-error-save-as-table-fix = save or export it as .xlsx, .ods, CSV or plain text
input-error-anki-fix = in Anki, export it as "Notes in Plain Text"
input-error-archive-fix = unpack it, and name a file that was in it
