## What the studies of one match share.

match-side = side { $number }
match-as-it-stands = as it stands
match-unchanged = the match as it stands
match-goal-fair = a fair fight
match-goal-target = { $rate } wins for { $side }
match-turns = { $count } { $count ->
    [one] turn
   *[other] turns
}
match-rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}

match-key = { $key ->
    [max_turns] the turn limit
    [movement] { rules-key-movement }
    [shooting] { rules-key-shooting }
    [save] { rules-key-save }
    [melee] { rules-key-melee }
    [lives] { rules-key-lives }
   *[other] { $words }
}
match-path-of = { $owner } { $key }
match-path-side = side { $side }'s { $key }
match-path-mission = the mission
match-path-mission-key = the mission's { $key }
match-path-trait = { $name }'s number
match-setting = { $path } set to { $value }
match-setting-terrain = { $value } terrain
match-setting-count = { $count } { $troop } on side { $side }
match-setting-traits = { $traits } on { $owner }
match-setting-no-traits = no traits on { $owner }
match-against = { $edit }, against { $enemy }

match-fairest = For the fairest of these fights, choose { $choice }: { $wins } wins for { $side }.
match-fairest-unsure = The fairest fight seems to be with { $choice } ({ $wins } wins for { $side }), but { $rivals } { $rivals ->
    [one] other
   *[other] others
} may be as near.
match-all-draws = Every battle was a draw: “balazos replay --find draw” shows why.
    .page = Every battle was a draw: watch one to see why.
match-try-skilled = Both sides follow the NPC procedure here, and good players can change the odds a lot. Add --play skilled to see by how much.
    .page = Both sides follow the NPC procedure here, and good players can change the odds a lot. Ask again with skilled play to see by how much.
match-length = Half of all battles are over within { $half }, and nine in ten within { $most }.
match-length-some-cut = Half of all battles are over within { $half }, but { $draws } had no winner: they were cut off after { $limit }, or stalled before that.
match-length-unknown = There is no telling how long a battle lasts, since { $draws } had no winner: they were cut off after { $limit }, or stalled before that.
match-entries-left = These have another profile or other gear than “{ $edited }”, and are left as they are: { $left }.

match-draws-mission = { $draws } of the battles are draws ({ $name }): the sides end with as many markers as each other. “balazos replay --find draw” shows one.
    .page = { $draws } of the battles are draws ({ $name }): the sides end with as many markers as each other.
match-draws = { $draws } of the battles are draws ({ $name }). Most likely the sides cannot reach or hurt each other, or max_turns is too low: “balazos replay --find draw” shows one.
    .page = { $draws } of the battles are draws ({ $name }). Most likely the sides cannot reach or hurt each other, or have too few turns.
match-warning-with = with { $variant }: { $warning }
match-lopsided = the fight is lopsided, and changes look small when it is already decided. Find fair numbers with “balazos even”, and ask again with those.
    .page = the fight is lopsided, and changes look small when it is already decided. Make it even first, and ask again.
match-few-layouts = that precision holds on these layouts only. Across layouts the margin is up to { $margin } percentage points; to narrow it, add layouts, as in --set table.layouts=256.
    .page = that precision holds on these layouts only. Across layouts the margin is up to { $margin } percentage points; more layouts would narrow it.

match-method-paired = All variants are fought on the same dice and layouts, so the differences between them are known more closely than their rates. Intervals are 95% and hold on these layouts; those marked “across layouts” also allow for other generated terrain.
match-method-adjusted = Results are adjusted for luck: what each roll gave beyond its exact chances is taken off, which leaves the odds as they are and narrows their intervals. So a rate need not be just its wins over its battles, nor a difference just that of two rates. A result that would not gain by it is counted, as all are with --estimate counted.
    .page = Results are adjusted for luck: what each roll gave beyond its exact chances is taken off, which leaves the odds as they are and narrows their intervals. So a rate need not be just its wins over its battles, nor a difference just that of two rates.

match-odds-for = The odds for { $side }
match-wins-for = Wins for { $side }
match-losses = Losses
match-win-rate = Win rate
match-wins-change = Change in wins
match-wins-change-axis = Change in win rate (percentage points)
match-across-layouts = Across layouts
match-usual-turns = Usual turns
match-most-turns = 9 in 10 within
match-too-close = too close to call
match-no-effect = no effect
match-settings = Settings

match-no-side = there is no side { $side }
match-no-side-help = the sides are 1 and 2
match-no-troop = there is no `{ $word }` in this match
match-no-troop-on-side = there is no `{ $word }` on side { $side }
match-no-troop-near = did you mean `{ $label }`?
match-no-troop-help = choose among { $labels }
match-no-figures = that troop has no figures in this match
match-no-figures-help = give it a count of at least 1
match-fixed-count = the number of `{ $troop }` cannot vary
match-fixed-count-help = take away its `at` cells, or make room in its deployment zone
match-in-variant = in the variant `{ $name }`
match-mixed-games = these variants mix Ludi Gladiatorum with a skirmish game
match-mixed-games-help = they share no dice or figures, so run each game by itself
match-bad-target = a target of { $rate } cannot be aimed at
match-bad-target-help = give a win rate from 0.1% to 99.9%, such as --target 65%
    .page = give a win rate from 0.1% to 99.9%, such as 65%
match-too-large = this study is too large: about { $variants } variants of { $each } battles each, and the limit is { $limit } battles in all
match-too-large-help = ask for fewer variants, fewer --battles or a coarser --precision
    .page = ask for fewer variants or fewer battles
