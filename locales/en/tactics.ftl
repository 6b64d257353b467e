## `tactics` and `--tactics best`: how to play a match.

tactics-title = { $name }: how well it can be played
tactics-verdict = With the strongest play found for both sides, wins for { $side } are { $after }, against { $before } { $written ->
    [yes] with the tactics as written.
   *[no] by the NPC procedure.
}
tactics-unchanged = No play was found that clearly gains for either side. Keep to { $written ->
    [yes] the tactics as written, which give
   *[no] the NPC procedure, which gives
} { $wins } wins for { $side }.
tactics-needs-skill = That takes skilled play; if both keep to fixed tactics, they are { $wins }.
tactics-orders = Tactics for { $side }: { $plan }.
tactics-orders-first = Tactics for { $side }, above all: { $plan }.
tactics-orders-usual = Tactics for { $side }, most often: { $plan }.

tactics-reply = If { $enemy } will not adapt, the best tactics for { $own } are: { $plan }. That gives { $wins } wins for { $side }.
tactics-no-reply = If { $enemy } will not adapt, no tactics were found that clearly gain for { $own }.
tactics-strongest = The strongest play found is, for { $first }: { $first_plan }. For { $second }: { $second_plan }.
tactics-mixed = No one plan is safe against every answer, so vary yours: choose in secret, and at random. How often to play each is in the details.
tactics-not-perfect = This is the best that was found, and not perfect play. A good player may do better.
tactics-unsettled = the sides were still finding better replies to each other when the search ended, so the odds with the best tactics may be further off than their interval says.
tactics-draws = up to { $draws } of the battles are draws. The search counts a draw as half a win, so a side may be playing for one.

tactics-method-mix = In the best fixed tactics, { $side } in { $share } of battles: { $plan }.
tactics-method-strongest-mix = In the strongest play, { $side } in { $share } of battles: { $plan }.
tactics-method-search = Tactics were searched troop by troop, and kept only where they clearly gained half a percentage point. The results are from other dice and all the layouts. Intervals are 95% and hold on these layouts and for these tactics.
tactics-method-both = The best fixed tactics come of adding each side's best reply in turn, until neither gains a percentage point. A piece of advice is worth the percentage points that its side would lose without it, in wins and half the draws. Pieces help each other, so their worths need not add up. One that proved to lose was left out.
tactics-method-strongest = For the strongest play, each side chooses between skilled play and the plans that the search found. No tactics are sought against a skilled enemy.

tactics-row-written = tactics as written
tactics-row-procedure = the procedure
tactics-row-best = best tactics of { $side }
tactics-row-both-best = best tactics of both
tactics-row-skilled = { $side } skilled
tactics-row-both-skilled = both skilled
tactics-row-strongest = the strongest play found
tactics-enemy-written = the tactics as written
tactics-enemy-fixed = the best fixed tactics
tactics-enemy-strongest = the strongest play
tactics-play = Play
tactics-advice-table = What each piece of advice is worth
tactics-advice = Advice
tactics-worth = Gain in wins
tactics-watch = Watch a typical battle of the strongest play found
tactics-chart = Who wins, by how well each side plays
tactics-chart-caption = Shares of all battles. None of this is perfect play.
tactics-chart-worth = What each piece of advice is worth against { $enemy }
tactics-chart-worth-caption = What its side would lose without it, with 95% intervals.
tactics-chart-worth-axis = Gain in wins (percentage points)

tactics-plan-skilled = skilled play
tactics-plan-written = keep the scenario's tactics
tactics-plan-procedure = follow the procedure
tactics-others = the others
tactics-leader = the leader
tactics-on-side = { $troop } on side { $side }

tactics-given = The tactics that each troop was given
tactics-given-heading = Tactics
tactics-more = { $count } more
tactics-sold-short = The NPC procedure sells short { $troops }: against it, other tactics gain over a percentage point. These are the best of the tactics on offer, and not perfect play.
tactics-none-short = No troop was shown to gain over a percentage point from the tactics on offer.
tactics-method-given = Each troop's tactics are the best that a search found against enemies that keep to the procedure, and were then given to all troops at once. They are not perfect play. A gain is in wins and half the draws against those enemies, on other dice than the search's.

tactics-no-procedure = tactics are orders for the procedure, which no side follows here
tactics-no-procedure-help = leave out --tactics best, or --play
    .page = have a side follow the procedure, or do without the best tactics
tactics-no-mix = the solver found no mix of tactics
