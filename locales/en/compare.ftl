## `compare`: what each of some changes does.

compare-title = { $name }: what each change does
compare-named = “{ $name }”
compare-rise = With { $variant }, wins for { $side } rise from { $before } to { $after }{ $anywhere ->
    [yes] .
   *[no] , on these layouts.
}
compare-fall = With { $variant }, wins for { $side } fall from { $before } to { $after }{ $anywhere ->
    [yes] .
   *[no] , on these layouts.
}
compare-all-idle = No battle went differently: wins for { $side } stay at { $wins }. Check that each setting is new, and that it applies to these forces.
compare-unclear = No change clearly moves the { $wins } wins for { $side }. More battles could show a small effect.

compare-turned = The other side becomes the favourite with { $variants }.
compare-same-favourite = The same side is the favourite in every variant.
compare-idle = No battle went differently with { $variants }. Check that the setting is new, and that it applies to these forces.
compare-tie = { $first } against { $second }
compare-ties = Too close to call: { $pairs }.
compare-many-ties = { $count } pairs of variants are too close to call: see pairs.csv.
compare-context = With { $variant }, the match is: { $context }.
compare-note = With { $variant }: { $note }
compare-method = Changes are in percentage points of the first side's win rate. Each interval stands alone: of twenty changes that do nothing, about one will seem to do something.

compare-variant = Variant
compare-pairs = The variants against each other
compare-better = better
compare-worse = worse
compare-better-here = better on these layouts
compare-worse-here = worse on these layouts
compare-chart = What each change does for { $side }
compare-chart-caption = Against the match as it stands, on the same dice, with 95% intervals.
compare-chart-shares = Who wins in each variant
compare-chart-shares-caption = Shares of all battles.

compare-bad-count = { $given } variants cannot be compared
compare-bad-count-help = give from 1 to { $most }, or use `balazos sweep` for a range of values
    .page = give from 1 to { $most }
compare-bad-name = a variant cannot be called `{ $name }`
compare-bad-name-help = give each its own name, other than `{ $baseline }`: "NAME: PATH=VALUE"
    .page = give each its own name, other than `{ $baseline }`
