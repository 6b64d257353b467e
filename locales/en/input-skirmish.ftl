## Traits.

input-key-needs = { $key } means nothing without { $needed }
input-key-needs-help = add { $needed } = { $needed ->
    [critical] "no-save" or "extra-hit"
    [friends] 3, for how many
   *[other] 6, in inches
}
input-face-help = it is a face of a six-sided die
input-no-damage-help = or write 0, for an attack that does no harm
input-empty-range = no shot is both under { $within }" and { $beyond }" or more
input-empty-range-help = make within greater than beyond, or write two traits
input-takes-no-condition = { $key } takes no condition or aura
input-takes-no-condition-help = put it in a trait of its own
input-number-needed = needed, as in { $example }
input-trait-is-key = { $key } is a key of a troop, on a line of its own
input-unknown-trait-help = define it under [traits.NAME]; `balazos list traits` shows those there are
    .page = define it, or use a built-in trait
input-circular-trait = traits is circular: { $chain } -> { $name }
input-circular-trait-help = a trait cannot list itself, or one that lists it
input-trait-too-deep = this is made of more traits than the limit of { $limit }
input-trait-has-own = { $name } has its own { $key }, and so cannot take this one
input-trait-has-own-help = write its effects here, in place of listing it
input-no-effect = the trait { $name } has no effect
input-no-effect-help = give it one, such as melee = 1 or ward = 5; a condition or an aura only says when and to whom
input-unused-default = { $name } has a default for a number that it does not use
input-unused-default-help = write "X" for one of its values, or leave x out
input-takes-no-number = { $name } takes no number
input-takes-no-number-help = leave the number out, or define a trait with "X" for a value
input-needs-number = { $name } needs its number
input-needs-number-help = put it alone after the name, as in { $name }(2)
input-too-many-traits = a figure has more traits than the limit of { $limit }
input-too-many-traits-help = its weapons' traits count too
input-own-trait = its own { $label }
input-to-hit = { $modifier } to hit
input-piercing = Piercing { $value }
input-damage = Damage { $value }
input-helps-save = target's save +{ $bonus }

## Troops and weapons.

input-not-western = 6 Balazos has no { $what ->
    [hero] heroes
    [psyker] psykers
    [assault] charges, and so no assault doctrine
   *[other] { $what }
}
input-not-western-help = leave it out, or play 60.000 Balazos with rules = "60000-balazos"
    .page = leave it out, or choose 60.000 Balazos
input-gun-without-shooting = there is no shooting here, but { $gun } is fired with it
input-gun-without-shooting-help = give a bonus, +0 to +4 by the book
input-trait-as-weapon = { $name } is a trait, not a weapon
input-trait-as-weapon-help = it goes under traits; or define a weapon of that name
input-not-weapon = { $name } is not a weapon
input-goes-under = it goes under { $key }
input-too-many-weapons = a figure has { $count } weapons; the limit is { $limit }
input-keep-best = keep the best of them
input-two-mounts = a figure has one mount at most
input-movement-help = movement is not a distance but a bonus, +0 to +4 by the book: a walk is a die plus movement, so { $inches }" is about { $bonus }
input-roll-help = { $text } is a bonus of { $bonus } here, where a die plus the bonus must reach { $target } and higher is better
input-melee-capped = The melee { $sum } of { $is_troop ->
    [yes] { $name }'s weapons
   *[no] { $name }
} is played as { $played }, the most that weapons add in all; a troop's own melee has no such limit.
input-heavy-as-written = { $name } carries a heavy weapon ({ $weapon }) and is played as written; by the book it would have the profile of { $heavy }.
input-heavy-as-written-unnamed = { $name } carries a heavy weapon ({ $weapon }) and is played as written; by the book it would have the profile of its heavy version.
input-idle-melee = 6 Balazos has no melee, so the melee bonus of { $troop } has no effect.

## Sides.

input-two-players = both sides have player = true
input-two-players-help = at most one side is the player's; choose it with --player 1 or --player 2
    .page = at most one side is the player's
input-wanted-cells = a list of [x, y] cells, such as [[24, 33]]
input-wanted-arrival = like {"{"} turn = 4, on = 5 {"}"}
input-only-allies = the player side has only allies
input-only-allies-help = it needs at least one player character
input-ally-leads = an ally cannot be the leader
input-ally-leads-help = the leader is a player character
input-two-leaders = a side has one leader at most
input-player-only = { $key } is only for the player side
input-player-only-help = add player = true to that side (or use --player), or player = false to ignore it
    .page = make that side the player's, or add player = false to it
input-not-player = { $side } is not the player side, so its { $key } has no effect.
input-orders-set-aside = The play of { $side } is { $play }, which sets its { $orders } aside; play = "procedure" would follow them.
input-wanted-tactics = like {"{"} charge = "never", move = "hold" {"}"}

## The table and deployment.

input-map-has-zones = The map marks its own zones, so zone_depth and gap have no effect.
input-zone-full = the { $zone } zone has room for { $room } figures, but { $side } deploys { $figures }
input-zone-marked-help = mark more cells of the map with A and B, or use fewer figures
input-zone-rows-help = raise deployment.zone_depth or table.width, or use fewer figures
    .page = use a wider table or deeper zones, or fewer figures
input-cell-off-table = the cell { $cell } is off the { $size } table
input-cell-solid = the cell { $cell } is solid
input-cell-twice = the cell { $cell } is given twice
input-cell-help = a cell is [x, y], counted from 0 at the top left
input-zones-overlap = two zones of { $zone_depth } { $gap ->
    [0] rows
   *[other] rows and a gap of { $gap }
} do not fit on a table { $depth } deep
input-zones-overlap-help = lower deployment.zone_depth or deployment.gap, deepen the table, or place every figure with at
    .page = use a deeper table, or shallower zones or a smaller gap
input-map-and-key = a drawn map has no use for { $key }
input-map-and-key-help = keep either map, or width, depth and terrain; setting table.terrain replaces the map
input-table-too-large = a table of { $width }x{ $depth } is too large
input-table-too-large-help = the limit is { $cells } cells, and { $side } on a side
input-map-empty = the map is empty
input-map-row-length = row { $row } of the map has { $cells } cells, but the first has { $width }
input-map-row-length-help = make every row the same length
input-map-symbol = row { $row } of the map has { $symbol } as its cell { $cell }
input-map-symbol-help = draw with . (open), ~ (rough), o (obstacle), # (solid), and A and B (the zones)

## Missions.

input-wanted-mission = a table, like {"{"} kind = "escape", side = 1 {"}"}
input-mission-key = a mission to { $kind } has no { $key }
input-mission-key-help = leave it out, or change kind: it is for { $kinds }
input-mission-turns = The mission lasts { $turns } turns, so max_turns has no effect; mission.turns changes that.
input-too-many-escape = no more can escape than { $side } has
input-target-number-help = a number counts among the enemy's figures, in the order written
input-no-target = the enemy, { $enemy }, has no { $name } to be the target
input-no-target-help = { $remedy } (mission.side is the assassins' side)
input-too-many-places = at has more cells than the limit of { $limit }
