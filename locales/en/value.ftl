## `value`: what each change to a troop is worth.

value-title = { $name }: what each change to { $troop } is worth
value-best-step = The best step for { $troop } is { $name }.
value-best-step-unsure = The best step for { $troop } may be { $name }, but { $rivals } could be as good.
value-best-gear = The best gear or rule is { $name }.
value-best-gear-unsure = The best gear or rule may be { $name }, but { $rivals } could be as good.
value-others = { $count } others
value-gain-enemies = With it the side can take on { $count } more { $enemy } figures.
value-gain-all = It beats as many { $enemy } figures as fit.
value-gain-wins = It takes wins from { $before } to { $after }.
value-no-gain = No change to { $troop } is a clear gain.
value-next = “balazos tune” picks the changes that even the match.
    .page = Next, ask which change evens the match.

value-baseline = As it stands there are { $wins } wins for { $side }.
value-in-enemies = A fair fight takes { $count } { $enemy } figures, and worth is how many more the side can then take on.
value-in-wins-few = Worth is the change in wins, in percentage points, because one enemy more or less is too big a step to measure by in this fight.
value-in-wins-fixed = Worth is the change in wins, in percentage points, because the number of enemies cannot vary in this scenario.
value-in-wins-battles = Worth is the change in wins, in percentage points, because there were too few battles to say how many enemies make a fair fight.
value-in-wins-none = Worth is the change in wins, in percentage points, because no number of enemies was found that makes a fair fight.
value-points = “Points” is what those enemies cost, shared among the figures that change: a fair price for the change in this match.
value-backward = A worse profile gains here ({ $changes }), so the troop is probably played badly, as when it shoots and should charge. Look for better tactics before you trust these worths.
value-bargains = Bargains at their printed points: { $gear }.
value-overpriced = Overpriced at their printed points: { $gear }.
value-offer = { $name } (costs { $points }, worth { $worth })
value-own = own { $name }
value-pair-more = { $first } and { $second } are worth more together than apart.
value-pair-less = { $first } and { $second } are worth less together than apart.
value-lopsided = the fight is lopsided, so the changes in wins say little. Worth still holds; for useful win rates, ask again against { $force }.
value-crosses-again = more than one number of { $enemy } figures makes a fair fight, and worth is measured from the lowest. “balazos even” shows the others.
    .page = more than one number of { $enemy } figures makes a fair fight, and worth is measured from the lowest.

value-method = A step down and a step up are measured apart, because the rules are full of thresholds. Each change is made to every figure of the troop at once. The change in wins is in percentage points, against the enemy as given.
value-method-enemy = A break-even is the number of enemies at which wins equal losses, read off between whole numbers: { $count } as it stands. Worth is how far a change moves it. Pairs of steps are fought against { $force }.
value-method-rate = One printed point buys { $worth } here: the median over all the gear tried. Gear is a bargain or overpriced if its whole interval is more than half a point from its printed price at that rate. Other fighters and opponents will find other bargains.
value-in-pairs = { $steps }, in the trial of pairs

value-unusual = outside the book
value-not-allowed = not allowed
value-capped = capped
value-capped-by = capped: { $reason }
value-noise = no clear effect
value-beats-all = beats all that fit
value-loses-to-one = loses even to one
value-no-break-even = no clear break-even
value-bargain = bargain
value-fair = fair
value-dear = overpriced

value-steps = One step of each attribute, for every { $troop }
value-gear = Gear and special rules, for every { $troop }
value-worth = Worth
value-worth-in = Worth in { $enemy }
value-worth-axis = Worth, in { $enemy } figures
value-break-even = Break-even
value-win-rate = win rate
value-pairs = Two steps together
value-first = First
value-second = Second
value-beyond-sum = Beyond their sum (log-odds)
value-log-odds = Log-odds
value-noise-heading = No clear effect
value-offers = Worth against printed points
value-gear-heading = Gear
value-printed = Printed points
value-fair-points = Worth in points

value-chart = What each { $kind ->
    [steps] attribute
    [gear] piece of gear
   *[all] change
} is worth to { $troop }
value-chart-enemies = How many more enemies the side can take on in a fair fight, from { $count } { $enemy } figures as it stands, with 95% intervals.
value-chart-wins = From { $wins } wins as it stands, with 95% intervals.
value-curves = The worth of { $troop } by its { $family ->
    [lives] lives
    [characteristics] characteristics
    [skills] skills
    [endurance] endurance
   *[attributes] attributes
}
value-curves-caption = One thing changes at a time. The bands are 95% intervals.
value-curves-now = { $attribute } (now { $level })
value-curves-axis = { $enemy } figures for a fair fight
value-curves-level = Level
value-chart-pairs = Which steps help each other, for { $troop }
value-chart-pairs-caption = What two steps add together, beyond what they add apart. Above zero they reinforce each other; below it they overlap. Numbers in brackets show no clear effect.
value-chart-deals = Best and worst buys, for { $troop }
value-chart-deals-caption = What each piece of gear is worth at the going rate, less its printed points. A swap is charged the difference in points; own gear is valued by what is lost without it.
value-chart-deals-axis = Worth less cost, in printed points
value-chart-costs = (costs { $points })
value-chart-offers = Worth against printed points, for { $troop }
value-chart-offers-caption = Gear above the line gives more than its points usually buy; what is furthest from it is named. A swap is charged the difference in points, and own gear is valued by what is lost without it.
value-chart-offers-axis = Printed points, less those of what it replaces
value-chart-going-rate = the going rate
