## Rules and cells that are not played.

input-rule-unplayable = { $owner }'s { $rule } is not played: { $why }
input-rule-unknown = { $owner }'s { $rule } is not played, since no trait has that name; define it, or see `balazos list traits`
    .page = { $owner }'s { $rule } is not played, since no trait has that name; define it, or use a built-in trait
input-rule-misspelt = { $owner }'s { $rule } is not played, since no trait has that name; { $hint } If not, define it
input-rule-of = { $owner }'s { $rule }
input-rule-of-because = { $owner }'s { $rule } ({ $why })
input-tag-add = add it to a troop's tags
input-tag-missing = { $label } can never apply: no troop has the tag or name { $tag }; { $help }
input-tag-missing-item = { $label } (no troop has the tag or name { $tag }; { $help })
input-passed-over = { $text } is passed over: { $why }

## Troops, gear and traits by name. $noun is a tag: troop, fighter, weapon, trait, gear, limit or armour piece.

input-the-item = the { $noun }
input-an-item = { $noun ->
    [troop] a troop
    [fighter] a fighter
    [weapon] a weapon
    [trait] a trait
    [limit] a limit
   *[other] an armour piece
}
input-items = { $noun }s
input-no-section = { $game } has no { $section }
input-unknown-item = unknown { $noun } { $name }
input-other-game = that is from { $other }, and this is { $game }; for that game use --rules { $key }, or rules = "{ $key }" in a file
    .page = that is from { $other }, and this is { $game }; choose that game
input-circular-base = based_on is circular: { $chain }
input-circular-base-help = base one of them on something else
input-deep-base = based_on goes deeper than the limit of { $limit }
input-deep-base-help = base it on one that is nearer the start of the chain
input-new-item-needs = a new { $noun } needs based_on, or else { $keys }
input-hint-or-else = { $likely } If not, { $remedy }
input-new-item-lacks = the new { $noun } { $name } has no { $lacking }
input-alias-taken = { $alias } already names something else
input-alias-taken-help = remove or change this alias
input-item-name = { input-an-item }'s name
input-two-items = there are two { input-items } called { $name }
input-two-items-help = letter case and accents do not tell names apart: rename one
input-too-many-items = there are more than { $limit } { input-items }, which is the limit
input-too-many-items-help = split the roster, and include only the part that is studied
input-did-you-mean = did you mean { $name }?
input-no-choices = there are none to choose from
input-choose-from = choose from { $names }

## Files.

input-built-in-file = built-in { $name }
input-not-text = this is not a plain text file
input-not-text-help = save a scenario as plain text in UTF-8, and a roster as CSV, XLSX or ODS
input-file-too-large = cannot read { $file }: it is over the limit of { $limit } MB
input-file-is-folder = cannot read { $file }: it is a folder, not a file
input-file-denied = cannot read { $file }: permission is denied
input-file-denied-help = close any program that has it open, or check who may read it
input-file-unreadable = cannot read { $file }; the system says: { $detail }
input-file-missing = there is no file or built-in called "{ $file }"
input-file-missing-help = check the path, or { $choices }
    .page = add a file of that name, or { $choices }
input-file-empty = this file is empty
input-file-empty-help = `balazos new` writes one to start from
    .page = start from one of the examples
input-cannot-record = cannot record the input: { $error }
input-backslash = a backslash in this file's name is read as a tab or the like
input-backslash-help = write / in place of \ in a file's name
input-wanted-file = a file's name in quotes
input-circular-include = include is circular: { $chain }
input-too-many-includes = too many includes: the limit is { $files } files, { $depth } deep

## TOML.

input-whole-file = the file
input-newer-format = format { $format } is newer than this balazos, which reads format { $limit }
input-newer-format-help = install a newer balazos
    .page = open it in a newer copy of this page
input-not-toml = this is not valid TOML
input-not-toml-because = this is not valid TOML: { $detail }
input-toml-help = text goes in quotes, and commas go between the items in brackets
input-toml-curly-quotes = use straight quotes ("), not the curly ones of a word processor
input-toml-twice = if this key or table is given twice, remove one; if not, close the bracket or quote that is open above it
input-toml-unpaired = close every quote and bracket that is opened, here and just above
input-toml-unquoted = text goes in quotes, as in terrain = "dense", and numbers take no commas
input-toml-no-key = a line reads key = value, and a remark starts with #
input-number-too-large = { $key } is too large a number
input-too-long = { $key } has more than the limit of { $limit } { $unit }

## Values. What is wanted follows "must be".

input-expected = { $in_cell ->
   *[anywhere] { $key }
} must be { $wanted }, not { $found }
input-wanted-text = text
input-wanted-line = at most { $limit } characters long
input-wanted-name = 1 to { $limit } characters long
input-wanted-whole = a whole number from { $least } to { $most }
input-decimal-or-thousands = { $text } could be a decimal or thousands
input-decimal-or-thousands-help = write thousands with no separator, and at most two decimals
input-wanted-number = a number from { $least } to { $most }
input-wanted-flag = true or false (yes or no)
input-wanted-list = a list in square brackets
input-wanted-table = a table of keys and values
input-wanted-battles = a whole number from 1 to { $limit }, such as 250000 or "250k"
input-wanted-amount = a whole number from 1 to { $limit }, or dice such as D3 or 2D6+1 that come to no more
input-unknown-value = unknown { $key } { $word }
input-unknown-key = unknown key { $key }
input-key-of-top = it belongs at the top of the file, above the first line in square brackets
input-key-of-skirmish = only 6 Balazos and 60.000 Balazos have this key, { $key }; there { $key ->
    [traits] {""}[traits.NAME] defines one for a troop, weapon or entry to list
    [tags] they go on a troop or an entry
    [mission] {""}[mission] is a table of its own
   *[other] they go on a side, a troop or an entry
}
input-key-missing = { $key } is missing
input-key-twice = { $key } is given twice
input-remove-one = remove one

## Matches and settings.

input-too-many-words = a match is one scenario or two forces, not { $count } words
input-too-many-words-help = put each force in quotes: "5 marine" "20 cultist"
    .page = give one force for each side
input-not-scenario = this is not a scenario, which is a TOML file
input-not-scenario-help = a roster goes after --include, with two forces to fight: "5 marine" "8 my-troop" --include FILE
    .page = add it as a roster, and choose two forces to fight
input-is-campaign = this is a campaign, not a scenario
input-is-campaign-help = play it with `balazos campaign`
    .page = play it as a campaign
input-no-sides = this scenario has no sides
input-no-sides-help = add two [[side]] tables, each with a force; a file of troops alone goes after --include
    .page = add two [[side]] tables, each with a force; or add the file as a roster
input-one-force = { $force } is one force, and a battle needs two
input-one-force-help = add the other side: "5 marine" "20 cultist"
    .page = give one force for each side
input-file-as-force = { $word } is a file, but two words are read as two forces
    .page = { $word } is a file, not a force
input-file-as-force-help = give one scenario file; a roster goes after --include, and a list in a .txt file
    .page = write a force, such as "5 marine"
input-game-guessed = Playing { $title }, the game that these troops belong to.
input-cannot-set = { $key } cannot be set
input-cannot-set-file-help = to add a file, use --include FILE
    .page = add the file itself
input-cannot-set-costs-help = write it at the top of a TOML file, and --include that
    .page = write it at the top of the scenario
input-new-trait-help = { $remedy } (a new one needs to be given to a troop or weapon too)
input-new-item-help = { $remedy } (a new one needs its based_on set too)
input-idle-change = no figure in this battle is a { $troop } or based on one.
input-setting-help = write PATH=VALUE, as in troops.marine.save=4
input-setting-no-equals = there is no =
input-setting-no-path = this is not a PATH
input-setting-no-value = there is no value after the =
input-setting-unpaired = the value's brackets or quotes do not pair up
input-path-short = this PATH stops short of a key
input-path-short-help = write, say, side.1.force or side.2.cultist.count
input-side-name-shared = both sides have that name
input-side-name-shared-help = use side.1 or side.2
input-no-such-side = there is no side { $name }
input-add-key-help = add the key to change, as in { $troop }.count
input-entry-number = the entry's number
input-side-has = it has { $names }
input-side-lacks = that side has no { $name }
input-several-entries = that side has { $count } entries of { $name }
input-several-entries-help = say which to count: write { $paths } in its place

## Sides and forces.

input-at-count = at has { $places } { $in_hexes ->
    [yes] hexes for { $count } fighters
   *[no] cells for { $count } figures
}
input-at-count-help = give one { $in_hexes ->
    [yes] hex for each fighter
   *[no] cell for each figure
}, or at = [] to deploy in the zone
input-detail-off = not { $key }
input-detail-empty = no { $key }
input-detail-arrives = reinforcements
input-detail-tactics = own tactics
input-open-count = only `even` can work out a count of ?
    .page = a count of ? is only for finding an even fight
input-open-count-help = give a number
input-no-figures = { $side } has no figures
input-no-figures-help = each side needs at least one
input-too-many-figures = a side has { $figures } figures; the limit is { $limit }
input-side-brackets = start each of the two sides with [[side]], in double brackets
input-two-sides = a scenario has two sides, not { $count }
input-side-numbered = { $name } (side { $number })
input-too-many-entries = a side has more entries than the limit of { $limit }
input-too-many-entries-help = give figures that are alike one entry, with a count
input-force-and-figures = a side has either force or figures, not both
input-no-force = a side has no force
input-no-force-help = a scenario has two [[side]] tables, each with a line like force = "5 marine"
input-entry-key = an entry has no { $key }
input-entry-troop-help = name its troop with troop = "..."
input-entry-lacks = this entry has no troop, and no { $lacking } of its own
input-count-and-points = an entry has either count or points, not both
input-unpriced-option = there is no cost for { $options }, so points cannot buy it
input-unpriced-option-help = give a number of figures, or a cost as in --set "options.{ $first }=5"; `balazos price --gear` works one out
    .page = give a number of figures, or give { $first } a cost
input-unpriced-troop = a troop with no cost cannot be bought with points
input-unpriced-troop-help = give it a cost; `balazos price` works one out
    .page = give it a cost, or have its cost worked out first
input-buys-nothing = { $budget } points buy nothing: one figure costs { $cost }
input-buys-too-many = { $budget } points buy { $count } figures; the limit is { $limit }
input-cannot-share = { $gear } cannot be shared among { $count } { $name }
input-cannot-share-help = put figures with different gear on different lines
input-namesakes = { $factions } each have a troop of that name
input-namesakes-help = say the faction first, as in { $force }
input-list-in-itself = this list holds itself, or too many others
input-list-in-itself-help = lists may be inside each other { $limit } deep
input-no-gear = no gear follows "with"
input-no-gear-help = write, say, "marine with pistol"
input-gear-as-troop = { $name } is gear, not a troop
input-gear-as-troop-help = gear follows "with", between commas: "marine with pistol, melee-weapon"
input-list-as-troop = { $name } is a list, which takes no count or gear
input-list-as-troop-help = write its name alone, or join it to others with +
input-no-troop = a troop is missing from this force
input-no-troop-help = a force reads like "4 marine + marine-heavy with flamer"
