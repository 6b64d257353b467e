## `even`: how many figures make a fair fight.

even-title = How many { $troop } figures to face { $opponent }
even-found = For { $goal }, take { $force }.
even-unsure = For { $goal }, try { $force }.
even-between = No whole number gives quite { $goal }: the nearest is { $force }.
even-unreachable = No number of { $troop } figures from 1 to { $most } gives { $goal }: the nearest is { $count }.
even-entry = That is entry { $entry } of side { $side } alone: keep the rest of that side as it is.
    .page = That is row { $entry } of side { $side } alone: keep its other rows as they are.
even-odds = It gives { $wins } wins and { $losses } losses for { $side }.
even-next-battles = More battles would tell how near it is.
even-next-tune = “balazos tune” can close the gap with a change of profile or gear.
    .page = A change of profile or gear can close the gap.
even-next-draws = Draws are in the way: raise max_turns, or aim at a lower --target.
    .page = Draws are in the way: allow more turns, or aim at fewer wins.
even-next-weaken = Weaken the other side, or use a larger table and deployment zone.
even-next-strengthen = Strengthen the other side, or put the “?” on it.
    .page = Strengthen the other side, or count its figures instead.
even-all-draws = No number of { $troop } figures gives { $goal }: every battle is a draw. “balazos check” says whether the sides can reach and hurt each other.
    .page = No number of { $troop } figures gives { $goal }: every battle is a draw. Check that the sides can reach and hurt each other.

even-whole-side = Side { $side } is then: { $force }.
even-crosses-again = More is not always better here: the odds cross again at { $counts }. Crowds block their own shots and feed the enemy's blasts.
even-mission = A mission can also be tuned by its length, as with “balazos sweep --vary mission.turns=6..16”.
    .page = A mission can also be tuned by its number of turns.
even-method = A rough search over all counts finds where the odds pass through the goal. The counts there are then fought on fresh dice, and only those results are in the table.
even-method-expert = The rough search was by skilled play. Only the counts in the table were fought by an expert.
even-method-exact = Read off between whole numbers, the goal is met at { $count }.
even-method-exact-across = Across layouts, it is met at { $count }.

even-break-even = break-even count
even-wins-at = wins at { $count }
even-count = Number of { $troop } figures
even-chart-found = The nearest found to { $goal } is { $force }
even-chart-none = No number of { $troop } figures was found to give { $goal }
even-chart-caption = Wins over all battles, with 95% bands.
even-chart-rough = Rough search
even-chart-confirmed = Confirmed on fresh dice

even-two-counts = only one count can be found at a time
even-two-counts-help = use one `?`, as in "5 marine" "? cultist", or else --troop
    .page = leave only one count open
