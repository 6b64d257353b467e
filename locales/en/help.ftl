## All of `--help`. Each message is found by the name of a command, an argument or a heading.

help-default = { $text } [default: { $value }]
help-heading-usage = Usage
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-scenario = Scenario
help-heading-battles = Battles
help-heading-output = Output
help-heading-compare = Compare two forces
help-heading-invent = Invent a troop
help-heading-balance = Balance a supplement
help-heading-solo = Set a solo game's difficulty
help-heading-tools = Files and tools

## What stands for a value.

help-value-command = COMMAND
help-value-options = OPTIONS
help-value-match = MATCH
help-value-roster = ROSTER
help-value-file = FILE
help-value-dir = DIR
help-value-name = NAME
help-value-level = LEVEL
help-value-kind = KIND
help-value-what = WHAT
help-value-text = TEXT
help-value-percent = PERCENT
help-value-low-high = LOW..HIGH
help-value-force = FORCE
help-value-troop = TROOP
help-value-troops = TROOPS
help-value-traits = TRAITS
help-value-troop-cost = TROOP=COST
help-value-path-value = PATH=VALUE
help-value-path-values = PATH=VALUES
help-value-name-force = NAME: FORCE
help-value-name-path-value = NAME: PATH=VALUE; ...
help-value-shell = SHELL

## Arguments that several commands share. A command's own message comes before these.

help-argument-help = Print help
help-argument-version = Print the version
help-argument-lang = English or Spanish (español) [default: the system's language]
help-argument-words = A scenario file, the name of a built-in scenario, or two forces such as "5 marines" "20 cultists" [default: marines-vs-cultists]
help-argument-roster = Your troops: a spreadsheet (CSV, TSV, XLSX or ODS) or a TOML file
help-argument-only = Only these troops, such as marine,cultist
help-argument-without = Leave these troops out
help-argument-no-printed = Leave the built-in troops out
help-argument-side = The troop's side, if both sides have it
help-argument-traits = Traits to try giving it: `all`, or names such as "ward(5),tough" [default: a few, if the match has traits]
help-argument-tactics = Play each troop by the procedure, or first search for the tactics that suit it [default: procedure]
help-argument-rules = The game: 60000-balazos (the default), 6-balazos or ludi-gladiatorum
help-argument-player = Make side 1 or 2 the player side, with the book's rules for player characters
help-argument-play = How well both sides play: procedure, skilled or expert [default: skilled for the player side, otherwise procedure]
help-argument-include = Add a roster, or a TOML file of troops, weapons, house rules and table (may be repeated)
help-argument-set = Change any scenario key, such as troops.marine.save=4 (may be repeated)
help-argument-battles = How many battles to fight (of each variant): 1000000, 1e6, 1M or 250k
help-argument-precision = Or fight until the main result is known this closely, such as 0.1%
help-argument-estimate = Count wins, or adjust them for the luck of the dice, which takes fewer battles [default: counted for run, otherwise adjusted]
help-argument-seed = The dice: the same seed gives the same numbers
help-argument-threads = How many threads to use; the numbers do not depend on it [default: every core]
help-argument-out = The folder for the report [default: reports/<name>-<command>-<hash>]
help-argument-no-report = Write no report folder
help-argument-details = Also print how the answer was measured
help-argument-json = Print one JSON object in place of the text
help-argument-quiet = Show no progress, only the result and any warnings

## Each command: what it does, its own arguments, and what follows them.

help-about-help = Print the help of a command

help-about-balazos = Fights tabletop battles by the million, to say who wins and what would even the odds. It plays 6 Balazos, 60.000 Balazos and Ludi Gladiatorum, and is unofficial.
help-after-balazos =
    Examples:
      balazos run
      balazos run "4 marines + marine-heavy with flamer" "20 cultists"
      balazos even "5 marine" "? cultist"
      balazos list

    `balazos COMMAND --help` has more examples. The same input and seed always give the same numbers.

help-about-run = Who wins, how often, how fast and at what cost?
help-argument-run-expect = Exit with status 1 unless the first side's win rate is in this range, such as 45%..55%
help-after-run =
    Examples:
      balazos run
      balazos run "4 marines + marine-heavy with flamer" "20 cultists" --battles 100k
      balazos run marines-vs-cultists --player 1 --set table.terrain=dense
      balazos run --estimate adjusted --precision 0.1%
      balazos run "5 marine" "5 marine" --precision 0.5% --expect 45%..55%

help-about-replay = What happened in one battle, die by die?
help-argument-replay-battle = This battle of the run with the same MATCH and seed, counted from 0
help-argument-replay-find = Or search for a typical win, loss or draw of the first side; `typical` is one with the commonest result
help-after-replay =
    Examples:
      balazos replay marines-vs-cultists --find loss
      balazos replay "5 marine" "20 cultist" --battle 41 --seed 7

    The log is printed, and report.html in the report folder plays the battle on its map.

help-about-odds = What are the exact chances of one shot, charge, power or blow?
help-argument-odds-first = A troop with any gear, or a force: "marine with pistol, melee-weapon"
help-argument-odds-second = Its opponent
help-argument-odds-out = Also write a report folder, with the tables as CSV
help-after-odds =
    Examples:
      balazos odds marine cultist
      balazos odds "marine-heavy with flamer" terminator --json
      balazos odds "4 marine + marine-heavy" "20 cultist"
      balazos odds good mediocre --player 1
      balazos odds murmillo thraex

help-about-compare = What does each of these changes do?
help-argument-compare-variant = A name and what it changes, such as "veterans: troops.marine.shooting=2; troops.marine.save=4" (may be repeated)
help-after-compare =
    Examples:
      balazos compare marines-vs-cultists --variant "tougher: troops.marine.save=4"
      balazos compare --variant "more: side.2.cultist.count=24" --variant "bare: table.terrain=open"
      balazos compare --player 1 --variant "hold: side.1.doctrine=hold"

help-about-tactics = How should each side play, and does the verdict survive it?
help-after-tactics =
    Examples:
      balazos tactics marines-vs-cultists
      balazos tactics "5 marine" "25 cultist" --player 1
      balazos tactics retiarius-vs-secutor

    Each side is tried by the procedure, with the best tactics and with skilled play, whatever --play says. Here --battles and --precision are those of each published win rate, and the search grows with them.

help-about-value = What is each attribute and piece of gear worth?
help-argument-value-troop = The troop to value [default: the first side's most numerous, or the player's]
help-argument-value-enemy = The enemy whose numbers measure worth [default: the most numerous]
help-after-value =
    Examples:
      balazos value marines-vs-cultists --troop marine
      balazos value "20 cultists" "5 marines" --troop cultist

help-about-tune = Which small change to my troop hits the target?
help-argument-tune-troop = The troop to change [default: the first side's most numerous, or the player's]
help-argument-tune-target = The wins of the troop's side over all battles, such as 65% [default: a fair fight, as many wins as losses]
help-argument-tune-tolerance = How far from the target is near enough
help-argument-tune-max-changes = The most edits at once, from 1 to 8: each is a step of an attribute or a piece of gear
help-argument-tune-only = Change nothing but these: `attributes`, `gear`, `traits`, or names such as save,shooting,pistol
help-after-tune =
    Examples:
      balazos tune marines-vs-cultists --troop marine --target 50%
      balazos tune "5 marines" "30 cultists" --troop marine --only attributes

help-about-price = What should each troop cost?
help-argument-price-anchor = The cost that sets the scale [default: marine=20; good=20 in 6 Balazos; murmillo=20 in the arena]
help-argument-price-keep-costs = Keep every existing cost, and price only what has none
help-argument-price-gear = Also price each option that a troop may take
help-argument-price-points = Your usual army; half and twice that are fought too [default: 8 marines' worth]
help-after-price =
    Examples:
      balazos price homebrew.csv
      balazos price homebrew.csv --gear
      balazos price homebrew.xlsx --keep-costs
      balazos price homebrew.csv --anchor cultist=10 --points 500
      balazos price --rules 6-balazos

    Beside a roster, the built-in troops keep their costs and set the scale. Here --battles counts for each troop (default 20k), and --precision is a share of each cost.

help-about-matrix = Which troop, list or faction beats which?
help-argument-matrix-by = What meets: troops, named lists, or factions with their best lists [default: troop]
help-argument-matrix-army = A list to take part, in place of those that the files name (may be repeated)
help-argument-matrix-points = Equal points: about this many a side [default: 8 marines' worth]
help-argument-matrix-figures = Equal numbers: this many figures a side
help-after-matrix =
    Examples:
      balazos matrix
      balazos matrix homebrew.csv --no-printed --points 300
      balazos matrix homebrew.csv --by faction --points 200
      balazos matrix --army "Elite: 8 marine" --army "Horde: 29 cultist"
      balazos matrix --rules ludi-gladiatorum --figures 1

    Troops meet in armies of equal points if each has a cost, and otherwise of equal numbers; the built-in ones take part too. Lists and factions meet by the procedure, and again with both sides skilled. Here --battles and --precision (default 1%, or 2% with skilled play) are those of each pairing.

help-about-army = What are the strongest legal lists for so many points?
help-argument-army-points = The most that a list may cost [default: as much as the force to beat, or 8 marines' worth]
help-argument-army-faction = Only lists of this faction
help-argument-army-against = The force or named list to beat, or `random` armies [default: the strongest lists of the field]
help-after-army =
    Examples:
      balazos army --points 200
      balazos army homebrew.csv --points 200 --faction Orks
      balazos army homebrew.csv --against "10 marine"
      balazos army prices/priced.csv --against random

    Lists are made of the roster's troops, or with no roster of the built-in ones. Here --battles (default 8192) are those that confirm each list, and the search grows with them.

help-about-print = Make a supplement's pages or a scenario's handout, for paper
help-argument-print-roster = A roster, a scenario or a campaign, or the name of a built-in one
help-argument-print-title = What it is called [default: its own name]
help-after-print =
    Examples:
      balazos print prices/priced.csv --title "The Ash Wastes" --out supplement
      balazos print --rules 6-balazos
      balazos print last-stand
      balazos print road-to-sonora

help-about-even = How many make a fair fight, or the fight I want?
help-argument-even-target = The first side's wins over all battles, such as 65% [default: a fair fight, as many wins as losses]
help-argument-even-troop = Whose count to find, if no force has a "?" [default: the second side's most numerous troop, or the NPCs']
help-after-even =
    Examples:
      balazos even "5 marine" "? cultist"
      balazos even "5 marine" "? cultist" --player 1 --target 65%
      balazos even marines-vs-cultists --troop marine

help-about-sweep = How do the odds move with one or two settings?
help-argument-sweep-vary = A setting and its values: 10..30, 10..30:5 (in steps of 5) or a,b,c. Once for a curve, twice for a heat map
help-after-sweep =
    Examples:
      balazos sweep marines-vs-cultists --vary side.2.cultist.count=10..30
      balazos sweep --vary table.terrain=open,light,medium,dense
      balazos sweep --vary side.2.cultist.count=10..40:5 --vary troops.marine.save=0..4

help-about-campaign = Does the band win, how long does it last, and how does it grow?
help-argument-campaign-file = A campaign file, or the name of a built-in one (see `balazos list campaigns`)
help-argument-campaign-battles = How many times to play the whole campaign: 100000, 1e5 or 100k [default: 50k by the procedure, and fewer with skilled play]
help-after-campaign =
    Examples:
      balazos campaign road-to-sonora
      balazos campaign hive-purge --campaigns 10k --set band.play=procedure
      balazos new my-campaign.toml --from road-to-sonora
      balazos campaign my-campaign.toml --set "scenario.2.enemy=6 mediocre"

help-about-new = Write a scenario or roster to start from
help-argument-new-file = A new .toml file for a scenario, or .xlsx or .csv for a roster [default: print a scenario]
help-argument-new-from = Copy a built-in scenario, campaign or roster (see `balazos list`)
help-after-new =
    Examples:
      balazos new my-battle.toml
      balazos new my-troops.xlsx
      balazos new my-shootout.toml --rules 6-balazos
      balazos new my-squad.toml --from last-stand
      balazos new my-campaign.toml --from road-to-sonora

help-about-check = Is my scenario or roster right, and my list legal?
help-argument-check-words = A scenario, roster, campaign or file of troops; or one or two forces
help-argument-check-points = The most that a legal list may cost
help-argument-check-quiet = Print only warnings and errors
help-after-check =
    Examples:
      balazos check my-battle.toml
      balazos check my-troops.xlsx
      balazos check "5 marine" "3 berserker" --include homebrew
      balazos check "4 marine + marine with jump-pack" --points 100

help-about-list = Show the built-in scenarios, troops, weapons and traits
help-argument-list-what = Only the scenarios, campaigns, rosters, troops, weapons, traits, armour or options
help-after-list =
    Examples:
      balazos list
      balazos list scenarios
      balazos list weapons --rules 6-balazos
      balazos list traits
      balazos list troops --include homebrew

help-about-rerun = Repeat a saved study, and show what has changed
help-argument-rerun-folder = A report folder, or its study.toml
help-argument-rerun-set = Change any scenario key, and get a before-and-after table (may be repeated)
help-argument-rerun-estimate = Count wins, or adjust them for the luck of the dice [default: as the saved study did]
help-argument-rerun-seed = Other dice than the saved study had
help-after-rerun =
    Examples:
      balazos run --battles 50k --out first-try
      balazos rerun first-try
      balazos rerun first-try --set troops.marine.save=4

help-about-bench = How fast is this machine?
help-argument-bench-words = A scenario file, the name of a built-in scenario, or two forces
help-after-bench =
    Examples:
      balazos bench
      balazos bench marines-vs-cultists --threads 4

help-about-completions = Print tab completions for a shell
help-argument-completions-shell = bash, zsh, fish, powershell or elvish
help-after-completions =
    Examples:
      mkdir -p ~/.local/share/bash-completion/completions
      balazos completions bash > ~/.local/share/bash-completion/completions/balazos
      mkdir -p ~/.config/fish/completions
      balazos completions fish > ~/.config/fish/completions/balazos.fish
      balazos completions powershell | Out-String | Invoke-Expression

    In PowerShell this lasts until the window closes. To keep it, put the line in your profile.
