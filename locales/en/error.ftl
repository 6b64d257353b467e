## Places, and the frame of every error.

error-line = { $file }, line { $line }, column { $column }
error-sheet = { $file }, sheet { $sheet }
error-row = { $table }, row { $row }
error-cell = { $table }, row { $row }, column { $column }
error-typed = in `{ $words }`
error-help = help: { $remedy }
error-note = note: { $note }
error-first-of = These are the first { $listed } of { $found } mistakes.
error-interrupted = interrupted before there was a result to report

## What introduces several warnings of one kind. Their list follows.

warning-unknown-rules = { $count } rules are not played, since no trait has their names. Define them, or see `balazos list traits`:
    .page = { $count } rules are not played, since no trait has their names. Define them, or use built-in traits:
warning-unplayable-rules = { $count } rules cannot be played as written, and are left out:
warning-idle-traits = { $count } traits can never apply:
warning-passed-over = { $count } entries about army lists cannot be read, and are passed over:
warning-ignored-columns = { $count } unknown columns of the roster are ignored:
warning-skipped-rows = { $count } rows of the roster define nothing, and are skipped:
warning-unplayed-types = The types of { $count } weapons bring no rules; give them under Shots, Heavy or Special rules:
warning-harmless = { $count } troops can never hurt anyone:
warning-beyond-the-book = { $count } troops are beyond the book's range of +0 to +4. Attributes are bonuses to a die, and higher is better: a move of 6" is about +2, and a roll of 5+ is +2:

## The operating system's errors.

system-not-found = there is no such file or folder
system-denied = permission is denied
system-full = the disk is full
