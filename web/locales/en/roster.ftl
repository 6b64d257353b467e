## The editor.

roster-layout = How the roster is shown
roster-layout-form = Forms
roster-layout-grid = Grid
roster-gone = That roster is no longer here.
roster-overlap = { $other } also has { $names }. Where both files give a value, the one in { $later } is played.
roster-set-aside = Stop using { $name }
roster-new-file = my-troops.csv

## The first line of a new roster. A Spanish spreadsheet splits it at semicolons.

roster-new-headings = Name,Based on

## The file as it came.

roster-loss-workbook = These changes cannot go into { $name } as it is: they touch merged cells, the headings of an Excel table or an array formula. They are in a copy, { $copy }, with the values of its visible sheets and no formulas or formatting. Your original is kept, and Undo goes back to it.
roster-loss-encoding = These changes cannot go into { $name } as it was saved, perhaps for a letter that its encoding lacks. They are in a copy in UTF-8, { $copy }. Your original is kept.
roster-values-suffix = values
roster-stale = { $count ->
    [one] The formula in { $cells } cannot be calculated here, and its last result may be wrong.
   *[other] The formulas in { $cells } cannot be calculated here, and their last results may be wrong.
} Download the workbook, save it from your spreadsheet and open it again; or type a value in place of the formula.
roster-formulas-replaced = { $count ->
    [one] In { $name }, a value has replaced the formula in { $cells }.
   *[other] In { $name }, values have replaced the formulas in { $cells }.
}
roster-more-cells = { $count } more

## The list.

roster-all-troop = Troops
roster-all-fighter = Fighters
roster-all-weapon = Your weapons
roster-all-rule = Your rules
roster-all-armour = Your armour
roster-all-arm = Your weapons
roster-invent-troop = Invent a troop
roster-invent-fighter = Invent a fighter
roster-invent-weapon = Invent a weapon
roster-invent-rule = Invent a rule
roster-invent-armour = Invent armour
roster-invent-arm = Invent a weapon
roster-new-troop = New troop
roster-new-fighter = New fighter
roster-new-weapon = New weapon
roster-new-rule = New rule
roster-new-armour = New armour
roster-new-arm = New weapon
roster-row-troop = + Row for a troop
roster-row-fighter = + Row for a fighter
roster-row-weapon = + Row for a weapon
roster-row-rule = + Row for a rule
roster-row-armour = + Row for armour
roster-row-arm = + Row for a weapon
roster-first-effect = Invent a rule: what does it do?
roster-points = { $cost ->
    [one] 1 point
   *[other] { $cost } points
}
roster-has-mistake = It has a mistake.
roster-has-warning = Open it to see a warning.

## A form.

roster-form = Form
roster-back = Back to the list
roster-back-to = Back to { $name }
roster-delete = Delete
roster-name = Name
roster-skipped = With only a name, this row is taken for a title. Give it a base, or a value below.
roster-group-profile = Profile
roster-group-skills = Skills, in %
roster-group-fire = Shooting
roster-group-effects = What it does
roster-group-condition = When, and for whom
roster-group-kit = What it has
roster-group-army = In an army
roster-group-limits = How many in an army
roster-group-more = More
roster-add-effects = + Add an effect
roster-add-condition = + Add a condition or an aura
roster-raise = Raise { $label }
roster-lower = Lower { $label }
roster-inherited = ({ $value })
roster-field-formula = ƒ From the formula { $formula }. A change here replaces it.
roster-add = + Add
roster-add-to = Add to { $label }
roster-own = Your own
roster-built-in = Built in
roster-not-played = This is not understood, so it is not played.
roster-number-of = Number of { $name }

## Options.

roster-option-cost = Points
roster-cost-of = Points for { $name }
roster-or = or, in its place:
roster-alternative = + Or, in its place…
roster-alternative-to = In place of { $name }
roster-limits = No limits
roster-limit-max = At most { $max }
roster-limit-per = { $some } in every { $every }
roster-limit-all = All or none
roster-limit-replaces = Replaces { $name }
roster-limit-added = Additional
roster-option-max = Most in an army
roster-option-per = { $some } in every
roster-option-all = All its figures take it, or none
roster-option-replaces = It replaces
roster-replaces-usual = The usual (a gun for a gun)
roster-replaces-nothing = Nothing

## The grid.

roster-paste = You can paste a block of cells from a spreadsheet.
roster-formulas = Cells marked ƒ are formulas, and follow your changes. Typing in one replaces it.
roster-keep-value = Replace it with its last result, { $value }
roster-insert-row = Insert a row under row { $row }
roster-remove-row = Remove row { $row }
roster-empty-row = Empty row { $row }
roster-row-removed = What was in row { $row } is gone.
roster-more-rows = Show more rows
