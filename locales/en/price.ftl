## The verdict: the costs, whether they give fair fights, and the next step.

price-title = What each troop should cost
price-troop-costs = { $troop } should cost { $cost }
price-range = The new costs run from { $low } for { $cheapest } to { $high } for { $dearest }.
price-option-of = { $option } on { $troop }
price-change = { $name } from { $old } to { $new }
price-change-these = Change { $changes }.
price-change-many = Change { $count } costs, above all { $changes }.
price-no-change = { $all ->
    [yes] No listed cost is clearly wrong
   *[no] Of the costs that can be judged ({ $count }), none is clearly wrong
}.
price-untested = The study stopped before testing these costs, so no priced roster was written.
price-factions-even = At these costs the factions are even at { $points } points: they score from { $low } to { $high }.
price-factions-unsettled = At these costs the factions score from { $low } to { $high } at { $points } points: not clearly uneven.
price-factions-uneven = These costs do not even the factions: at { $points } points they score from { $low } ({ $weakest }) to { $high } ({ $strongest }).
price-depends-on-play = But it depends on play: with the same lists, skilled players score from { $low } ({ $weakest }) to { $high } ({ $strongest }).
price-fair-fights = At these costs, { $close } of { $count } random match-ups of { $points } points were fair fights (40% to 60%).
price-no-equal-armies = These costs buy no two equal armies of the usual size, so they are untested at it.
price-list-too-strong = A list built to win still scores { $score } against random armies.
price-next-skilled = For such players, price again with --play skilled.
    .page = For such players, ask again with skilled play.
price-next-copy = Play with the report's { $file }{ $limits ->
    [yes] , and the limits below
   *[no] {""}
}.
    .page = Play with the priced roster{ $limits ->
    [yes] , and the limits below
   *[no] {""}
}.
price-next-include = To use them, --include the report's costs.toml{ $limits ->
    [yes] , and add the limits below
   *[no] {""}
}.
    .page = Play with the costs in the table{ $limits ->
    [yes] , and the limits below
   *[no] {""}
}.

## Remarks, warnings and errors.

price-remedy = At { $points } points, allow at most { $limits }: that takes their faction's best list from { $before } to { $after } against { $random ->
    [yes] random armies
   *[no] the other factions
}.
price-other-scale = The roster's own costs seem to be on another scale. To judge them on theirs, give one that you trust as the --anchor.
    .page = The roster's own costs seem to be on another scale, so compare their ratios, and not each cost.
price-harmless = No cost is given for { $troops }, which can never hurt anyone, or never { $count ->
    [one] beats
   *[other] beat
} a lone figure in a trial. A troop needs a weapon, the skill to hit with it, and a way into range.
price-built-ins-too = The built-in troops' costs change too: --include costs.toml after your roster.
    .page = The built-in troops' costs change too: they are in the file costs.toml.
price-other-sizes = The factions are far from even at { $sizes } points, which needs costs of its own.
price-skilled-even = Between skilled players the same lists are even, from { $low } to { $high }. Such players may find better ones.
price-skilled-unsettled = In a short check between skilled players the same lists score from { $low } to { $high }: not clearly uneven. Such players may find better ones.
price-skilled-uneven = Nor are the factions even between skilled players: the same lists score from { $low } ({ $weakest }) to { $high } ({ $strongest }).
price-near-nothing = An option marked ? may be worth nothing: the battles cannot tell.
price-scale-anchor = The scale is set by { $troop } = { $cost }.
price-scale-built-in = The scale is set by { $troop } = { $cost }. The costs even your factions out among themselves, and not against the built-in troops.
price-scale-kept = Listed costs were kept, and set the scale for the others.
price-strongest-list = The strongest list found scores { $score } against random armies of { $points } points: { $force }.
price-too-dear = An army of { $points } points has no room for { $troops }, which only larger armies have priced.
price-raised-pair = { $better } to that of { $worse }
price-raised = A troop never costs less than one that it matches in everything, even if it is played worse. That raised the cost of { $pairs }.
price-too-few-battles = the number of battles is for each troop, and pricing needs at least { $fewest }, so that many are fought
price-short-of-precision = the least certain cost is known only to { $margin }, short of the precision that was asked for
price-out-of-reach = { $troop } cannot be priced: no army of up to { $room } { $room ->
    [one] figure
   *[other] figures
} is a fair match for it
price-out-of-reach-help = add a troop that is nearer to it in strength, or leave it out with --without
    .page = add a troop that is nearer to it in strength, or leave it out
price-bad-anchor = the cost of the anchor cannot be { $cost }
price-free-troop = { $troop } costs 0, so no army of it has an end
price-free-troop-help = clear its cost to have it priced, or leave it out with --without
    .page = clear its cost to have it priced
price-anchor-and-kept = --anchor puts { $troop } at { $cost }, but --keep-costs keeps it at { $kept }
    .page = the scale puts { $troop } at { $cost }, but its cost is kept at { $kept }
price-anchor-and-kept-help = leave out one of the two: the kept costs can set the scale by themselves
price-anchor-harmless = { $troop } can never hurt anyone, or never beats a lone figure in a trial, so it cannot set the scale
price-anchor-absent = { $troop } is not among the troops to be priced, so it cannot set the scale
price-anchor-help = choose another anchor, such as --anchor "{ $troop }=20"
    .page = keep that troop in the study, with a weapon that can hurt
price-no-copy = there is no priced copy: { $why }
price-only-values = the costs could not be put into the workbook as it is, perhaps because their cells are merged, so the priced copy has only the values of its visible sheets
price-file-title = The costs, for --include
    .page = The costs, as a file to add
price-file-comment = Costs measured by Balazos. They are not the rulebook's.

## How this was measured.

price-method-players = The rulebook prints no costs for its troops. These are measured on this table, { $skilled ->
    [yes] between skilled players
   *[no] with every figure played by the same procedure
}. People play differently, and other terrain gives other costs.
price-method-fit = The costs come from { $count } match-ups, between random legal armies and the best lists. They keep random armies near even, the factions' best lists even, and the strongest lists as weak as that allows. By the fit, 10% more points win { $wins } of battles.
price-method-holds = A cost holds among these troops, on this table and near this size of army, and its interval covers no change to those.
price-least-steady = The least steady cost is that of { $troop }: { $usual }, but { $other } { $when }.
price-part-without = without { $troop }
price-part-small = in armies of half the size
price-part-large = in armies of twice the size
price-method-tests = Every score here is of armies bought at the rounded costs, and fought with dice { $unseen ->
    [yes] and on layouts that the fit never saw
   *[no] that the fit never saw, though on the one layout there is
}.
price-unseen-armies = Such { $armies ->
    [mixed] mixed
   *[other] single-troop
} armies of about { $points } points are on average { $distance } percentage points from an even fight.
price-method-score = A score is wins and half the draws, and { $draws } of all battles were drawn. A faction's is that of its best lists found, against the others'. Its interval does not cover lists that were not found: a search for the strongest list fights real battles, and may find more.
price-method-terms = A listed cost is too low or too high if it is more than 5% outside the fitted interval; none is judged that pays for a rule that is not played. The naive cost is { $naive }, with free options. A counter scores clearly over 60% at equal points, and 10 percentage points more than the two troops' other fights predict.

## Tables and charts.

price-headline = Cost of { $name }
price-verdict = { $verdict ->
    [fair] fair
    [low] too low
    [high] too high
   *[harmless] harmless
}
price-bar-note = ({ $listed } is { price-verdict })
price-at-points = { $points } points
price-armies-kind = { $armies ->
    [mixed] mixed
   *[other] single-troop
}
price-prices-kind = { $prices ->
    [fitted] fitted
   *[other] naive
}
price-test-label = { price-armies-kind }, { $points } points: { price-prices-kind } costs
price-against-random = random armies
price-against-best = the best lists
price-duels-caption = Single-troop armies of about { $points } points, whatever the limits on lists. { field-cells-caption }
price-printed = Built in
price-cost = Cost
price-fitted = Fitted
price-listed = Listed
price-listed-is = Listed is
price-priced-without = Priced without
price-options-title = What its options add to a figure's cost
price-each-option = Each option
price-option = Option
price-may-be-nothing = May be worth nothing
price-factions-title = Each faction's best list against the others'
price-skilled-players = Skilled players
price-limits-title = Limits that do what no cost can
price-max = Max
price-with-limits = With the limits
price-without-limits = Without them
price-best-list-left = The best list left
price-strongest-title = The strongest lists found, against random armies
price-depends-title = What each cost depends on
price-lowest = Lowest
price-highest = Highest
price-when = When
price-tests-title = The costs on trial, at equal points
price-armies = Armies
price-prices = Costs
price-matchups = Match-ups
price-distance = Off 50% by
price-within = Within 40-60%
price-worst = Worst
price-worst-army = Its army
price-worst-enemy = Its enemy
price-test-armies-title = Every army on trial
price-army = Army
price-counters-title = Counters that no cost can fix
price-beats = Beats
price-duels-title = Troop against troop at these costs
price-homebrew = Homebrew
price-axis = Points a figure
price-chart-title = What each troop is worth
price-chart-caption = Costs fitted to battles between random armies and the best lists, with 95% intervals.
price-band-close = Close: up to 60%
price-band-middle = 60% to 75%
price-band-lopsided = Lopsided: over 75%
price-fairness-title = How often equal points make a close fight
price-fairness-caption = Match-ups that the fit never saw, by the stronger army's wins and half its draws.
