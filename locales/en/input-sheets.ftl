## Spreadsheets that cannot be read.

input-open-quote = a quote opens here and is never closed
input-open-quote-help = close it, or remove it
input-cell-date = this cell holds a date or time ({ $text })
input-cell-date-help = a spreadsheet makes one of what looks like 1/2 or 3-4: format the cell as text, and type it again
    .page = a spreadsheet makes one of what looks like 1/2 or 3-4: type it again
input-cell-error = this cell holds the error { $text }
input-cell-error-help = mend its formula, or type the value
input-cell-uncalculated = this formula was never calculated
input-cell-uncalculated-help = open the file in a spreadsheet, recalculate it (Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice) and save it
input-uncalculated = (a formula never calculated)
input-sheet-too-large = the sheet { $name } is too large for a roster
input-sheet-too-large-help = the limit is { $rows } rows of { $columns } columns; delete any stray cell beyond them, or hide the sheet
input-roster-too-large = this is too large for a roster
input-roster-too-large-help = the limit is { $rows } rows of { $columns } columns
input-damaged = this spreadsheet cannot be read: it is damaged, has a password, or is some other kind of file
input-damaged-help = save it again as XLSX, ODS or CSV
input-unpacked-too-large = unpacked, this is over the limit of { $limit } MB

## Headings.

input-headings-doubtful = these headings are too few to tell troops from { $gear }: { $unknown }
input-headings-doubtful-help = { $headings }; if these are { $gear }, write { $gear } over their names
input-read-for = it was read for { $game }
input-no-troops = there are no troops under the headings
input-no-headings = no row of headings was found
input-no-headings-because = no row of headings was found: { $unknown }
input-no-headings-help = { $headings }; `balazos new roster.xlsx` writes a roster to start from
    .page = { $headings }; or start from the example roster
input-headings-unknown = { $game }, the game that was tried, does not know { $headings }
input-troop-headings = troops have a column called name (or Nombre) and any of { $keys }; --rules chooses another game
    .page = troops have a column called name (or Nombre) and any of { $keys }; each game has its own
input-column-twice = this column and column { $column } ({ $heading }) both give { $key }
input-column-twice-help = remove or rename one
input-column-twice-read = { $problem }; where both are filled, that one is read.
input-column-hidden = this column is hidden, and is read all the same.
input-column-no-heading = this column has no heading, and is ignored.
input-heading-misspelt = unknown heading { $heading }
input-heading-misspelt-help = did you mean { $meant }? If not, give the column a more different heading
input-column-ignored = this unknown column is ignored.
input-column-ignored-hint = this unknown column is ignored; { $hint }

## Rows and cells.

input-sheet-ignored = { $file }: the sheet { $sheet } has no row of headings, and is ignored.
input-two-rows = { input-two-items }; the other is in row { $row }
input-two-rows-on-sheets = { input-two-items }; the other is in sheet { $sheet }, row { $row }
input-two-rows-help = rename or remove one
input-hidden-sheets = { $file }: { $count } { $count ->
    [one] hidden sheet
   *[other] hidden sheets
} left unread.
input-hidden-rows = { $file }: { $count } hidden or filtered { $count ->
    [one] row
   *[other] rows
} left out; to have a row read, unhide it or clear the filter.
input-more-notes = { $more } more rows, columns or sheets of that roster are ignored.
input-tactics-unplayed = the tactics { $tactics } are not played; write them like "charge never, move hold, deploy back".
input-row-skipped = the row of { $text } is not { input-an-item }, and is skipped.
input-no-name = this { $noun } has no name
input-no-name-help = name it, or empty its row
input-row-too-long = this row has more cells than there are headings
input-row-too-long-help = put quotes round a cell that holds the separator, or join weapons with +
input-does-not-shoot = { $name } has no shooting and no weapon, so it does not shoot.
input-usual-gun = { $name } names no weapon, so it has the usual gun; write none to take that away.
input-type-unplayed = the type { $kind } brings no rules; give them under Shots, Heavy or Special rules.
input-may-shoot = nothing says whether { $name } shoots
input-may-shoot-help = under Range write its inches, or any; or Melee, for gear that does not shoot
input-plus-pierces = no weapon has a negative AP, so a positive one pierces; write the piercing ones as negative if a plus helps the save.
input-plus-helps-save = other weapons pierce with a negative AP, so this one adds { $ap } to its target's save.
