## A kind of enemy is force, random or strongest.

army-enemy = { $kind ->
    [force] { $enemy }
    [random] random armies
   *[strongest] the strongest lists
}
army-title = The best lists for { $points } points, against { army-enemy }
army-take = Take { $force }. It is the best list found, and wins { $wins } against { army-enemy }.
army-unconfirmed = The best list so far is { $force }. No list was confirmed on fresh dice, so these win rates are too high: let the search finish.
army-none = No legal list was found. Check the troops' min and max, or give more points.
army-too-close = The first two lists are too close to call, so take whichever you have the figures for.
army-against-random = Against random armies of the same points, these lists score up to { $score }.
army-too-cheap = { army-against-random } Over { $limit }, something in a list is too cheap: “balazos price --gear” shows what.
    .page = { army-against-random } Over { $limit }, something in a list is too cheap: ask what each troop should cost.
army-force-to-beat = the force to beat

## How this was measured.

army-method-search = The search starts from as many as possible of one kit, bare or fully equipped, from such lists with a supporting troop, and from random ones. It changes the best a little at a time, and can reach any legal list, but may miss a better one. Those shown were then fought on fresh dice, { $skilled ->
    [yes] between skilled players
   *[no] with every figure played by the procedure
}.
army-method-force = The intervals cover the dice, on these layouts.
army-method-random = A random army is legal, has two to four troops with random options, and is as near to the points as whole figures allow. The intervals cover the dice and the choice of those armies.
army-method-strongest = The strongest lists are each faction's best against random armies, and the best against those. A list may meet itself among them. The score against random armies is wins and half the draws.

## Tables and charts.

army-bar = List { $rank }
army-bar-of-faction = List { $rank } ({ $faction })
army-chart-caption = Wins against { army-enemy }, with 95% intervals. The lists are numbered in the order of the table.
army-enemies-title = The strongest lists, which they met
army-headline = The best list wins
army-random-column = Against random
army-even = even
army-chart-title = The best lists found
