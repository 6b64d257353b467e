## `run`: who wins.

run-mostly-draws = Most battles are draws: { $wins } go to { $name }, and { $losses } to { $rival }.
run-even = An even fight: { $wins } of battles go to { $name }, and { $losses } to { $rival }. Play it as it is.
run-too-close = Too close to call: { $wins } of battles go to { $name }, and { $losses } to { $rival }. More battles would tell who is ahead.
run-uncertain = An edge of uncertain size to { $name }: { $wins } of battles won, against { $losses } for { $rival }. More battles would tell how large it is.
run-slight = A slight edge to { $name }: { $wins } of battles won, against { $losses } for { $rival }.
run-clear = A clear edge to { $name }: { $wins } of battles won, against { $losses } for { $rival }.
run-heavy = Heavily in favour of { $name }: { $wins } of battles won, against { $losses } for { $rival }.
run-walkover = A walkover for { $name }: { $wins } of battles won, against { $losses } for { $rival }.
run-next-even = To even it, “balazos even” finds how many figures to take.
    .page = To even it, ask how many figures make it even.
run-next-draws = “balazos replay --find draw” shows why.
    .page = Watch one to see why.

run-other-layouts = On other layouts of the same terrain, either side could be the one ahead.
run-always-first = Every battle was opened by { $name }.
run-first-neutral = Acting first makes no clear difference: { $first } wins for { $name } with the first move, { $second } without.
run-first-helps = Acting first helps: { $first } wins for { $name } with the first move, { $second } without.
run-first-hurts = Acting first hurts: { $first } wins for { $name } with the first move, { $second } without.
run-first-share = That side has it in { $share } of battles.
run-unplayed = only { $played } of the { $layouts } layouts { $played ->
    [one] was
   *[other] were
} played, so the result leans on that terrain
run-many-draws = { $draws } of battles were draws. { $cause }

run-method-side = Side { $side }, { $name }: { $force }.
run-method = Rates are shares of all battles, draws included. The range beside a number is its 95% interval: how far more battles could move it. Survivors are a mean over all battles, won or lost.
run-method-layouts = Battles are spread evenly over { $layouts } generated layouts. “Rate” holds for those very layouts; “Across layouts” has the wider interval that holds for terrain of this kind in general.

run-watch-win = Watch a typical win for { $name }
run-watch-loss = Watch a typical loss for { $name }
run-side-wins = Side { $side } wins
run-side-survivors = Side { $side } survivors
run-mean-length = Mean length
run-outcome = Outcome
run-winner = Winner
run-draw = draw
run-adjusted = Adjusted for luck
run-survivors = Survivors
run-acting-first = Acting first
run-acts-first = Acts first in
run-when-first = Wins when first
run-when-second = Wins when second

run-chart-outcome = Who wins, and how much it matters who starts
run-chart-outcome-caption = { $force } against { $enemy }. With 95% intervals, they win { $wins } and { $losses } of battles.
run-chart-all = All battles
run-chart-first = With { $name } acting first
run-chart-draws = draws ({ $rate })
run-chart-survivors = How many are left at the end
run-chart-survivors-caption = Over all battles, won or lost. The bar at 0 is the side wiped out.
run-chart-survivors-axis = { $name }: survivors out of { $figures }
run-chart-mean = mean { $mean }
run-chart-length = A typical battle lasts { $turns }
run-chart-length-cut = Most battles were cut off, or stalled, with no winner
run-chart-length-caption = An activation is one figure's go.
run-chart-length-draws = A draw counts as lasting as long as is allowed.
run-chart-length-axis = Length in { $measure ->
    [rounds] rounds
    [activations] activations
   *[turns] turns
}
run-chart-median = median { $length }
run-chart-most = 90% by { $length }
run-chart-share = Share of battles
