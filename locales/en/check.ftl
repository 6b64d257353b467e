## `check`

check-ok = { $warnings ->
    [0] OK: { $summary }.
    [one] OK, with 1 warning: { $summary }.
   *[other] OK, with { $warnings } warnings: { $summary }.
}
check-force = a force for { $game }
check-roster = { $amounts } for { $game }, to use with --include
    .page = { $amounts } for { $game }
check-troops = { $count } { $count ->
    [one] troop
   *[other] troops
}
check-gear = { $count } { $count ->
    [one] piece
   *[other] pieces
} of gear
check-traits = { $count } { $count ->
    [one] trait
   *[other] traits
}
check-lists = { $count } { $count ->
    [one] list
   *[other] lists
}
check-list-title = The list
check-troops-title = Troops, as they will fight
check-side = side
check-figures = figures
check-points = points
check-legal = legal
check-force-heading = force
check-trial-side = the roster

## Its drawing of the table.

check-table = { $layouts ->
    [one] The table
   *[other] The table, in the first of its { $layouts } layouts
}
check-table-key = x runs across and y down; . open, ~ rough, o obstacle, # solid
check-arena = The arena
check-arena-key = r runs down and q across, from [0, 0] in the middle; . sand, # pit
check-zone = { $side }: { $zone } is its zone
check-zone-and-placed = { $side }: { $zone } is its zone, and { $placed } a figure placed with `at`
check-swaps = The sides change zones every other battle.
check-target-placed = T is the target, { $name }
check-target-unplaced = The target, { $name }, starts somewhere in its side's zone
check-mirrored = Exits and markers are mirrored when the sides change zones.

## `list`

listing-section = { $owner }: { $section ->
    [troops] troops
    [weapons] weapons
    [armour] armour
    [traits] traits
   *[options] options
}
listing-traits = Traits, which are in no rulebook
listing-shelf = { $topic ->
    [scenarios] Built-in scenarios
    [campaigns] Built-in campaigns
   *[rosters] Built-in rosters
}
listing-name = name
listing-rules = rules
listing-description = description
listing-unknown = there is no list of "{ $what }"
listing-troops = Troops
