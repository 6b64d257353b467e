## The troops that matrix, price and army set against each other.

field-noun = { $noun ->
    [troop] Troop
    [list] List
   *[faction] Faction
}
field-no-faction = no faction
field-built-in-troops = built-in troops
field-matchup = { $army } against { $enemy }
field-score-of-row = Score of the row
field-cells-caption = Each cell is the row's wins and half its draws against the column. Brackets mark what is too close to call.
field-many-draws = { $many } of { $all } pairings { $many ->
    [one] draws
   *[other] draw
} over 5% of battles, and { $army } against { $enemy } draws { $draws }. The usual cause is troops that cannot reach or hurt each other, or too low a max_turns. A draw scores half.
field-harmless = { $troops } can never hurt anyone, or never { $count ->
    [one] beats
   *[other] beat
} a lone figure in a trial
field-two-must-win = at least two troops must be able to win a battle
field-bad-points = --points cannot be { $points }
    .page = an army cannot be of { $points } points
field-bad-points-help = give a number of points from 0.01 to 100,000
field-troop-count = this takes from { $fewest } to { $most } troops, and there { $count ->
    [one] is
   *[other] are
} { $count }
field-choose-troops = choose them with --only and --without
    .page = add troops to the roster, or take some out
field-player-side = troops are compared on equal terms, with no player side
field-player-side-help = leave out --player; `balazos even` balances a fight for a player side
    .page = make neither side the player's
field-one-level = troops are compared on equal terms, with both sides at one level of play
field-one-level-help = give the level with --play
    .page = choose one level for both
field-one-sided-mission = troops are compared on equal terms, and this mission is one side's
field-one-sided-mission-help = leave out [mission], or use kind = "hold", which is the same for both; `balazos even` balances a mission
    .page = leave the mission out, or choose one of holding markers
field-free-options = no list takes { $options }, for lack of a cost; `balazos price --gear` works one out
    .page = no list takes { $options }, for lack of a cost
field-option-count = pricing gear takes from 1 to { $most } options of all troops together, and there are { $count }
field-list-options = say what each troop may take in a column called options
field-list-options-or-choose = { field-list-options }, or choose troops with --only
    .page = { field-list-options }
field-cannot-take = { $troop } cannot take { $option }: { $why }
field-too-many-options = { $troop } could take { $count } options, and the limit is { $most }
field-too-many-in-lists = { $troop } has more options than the limit of { $most }
field-fewer-lists = compare fewer lists at once
field-list-too-large = { $name } has { $figures } figures, and an army holds at most { $room } here
field-more-room = make more room with --set deployment.zone_depth=N
    .page = take fewer figures, or a larger table
field-no-costs = armies cannot be bought: there is no cost for { $troops }
field-no-costs-help = `balazos price` writes a copy of the roster with costs
    .page = ask what each troop should cost, and use the priced roster
field-no-room = { $points } points buy more { $troop } than the { $room } figures that a side has room for on this table
field-no-room-help = give fewer --points, leave the troop out, or make more room with --set deployment.zone_depth=N
    .page = give fewer points, or leave the troop out
field-no-legal-list = no legal list can be bought with { $points } points
field-no-legal-list-help = give more --points, or check the troops' min and max
    .page = give more points, or check the troops' min and max
field-too-dear = no legal list of { $points } points has room for { $troops }
field-unknown-faction = no faction called "{ $word }" can field a list of { $points } points
field-add-factions = name each troop's faction in a column called faction
field-illegal-selection = the troops that were chosen make no legal list: in { $force }, { $fault }
field-illegal-selection-help = choose the troops that it needs too, or lift that limit with --set
    .page = choose the troops that it needs too, or lift that limit

## Headings that several tables share.

field-faction = Faction
field-force = List
field-score = Score

## The table of every pairing.

field-pairings = Every pairing
field-enemy-figures = Enemy figures
field-residual = Above the ratings' forecast
