## The verdict. A noun is troop, list or faction.

matrix-title-points = Who beats whom at about { $points } points a side
matrix-title-numbers = Who beats whom with { $figures } { $figures ->
    [one] figure
   *[other] figures
} a side
matrix-title-lists = Who beats whom, as the lists stand
matrix-too-strong = The { $name } faction is too strong{ $skilled ->
    [yes] {" "}between skilled players
   *[no] {""}
}: its best list scores { $score } against the others.
matrix-and-too-weak = The { $name } faction is too weak, at { $score }.
matrix-too-weak = The { $name } faction is too weak{ $skilled ->
    [yes] {" "}between skilled players
   *[no] {""}
}: its best list scores { $score } against the others.
matrix-balanced = The factions are balanced{ $skilled ->
    [yes] {" "}between skilled players
   *[no] {""}
}.
matrix-balance-depends-on-play = Whether the factions are balanced depends on play.
matrix-rules-left-out = There is no verdict on the factions' balance, because some of their rules are not played.
matrix-unsettled = No faction is clearly too strong or too weak, but these battles do not prove them balanced.
matrix-spread = Against the others they score from { $low } ({ $worst }) to { $high } ({ $best }).
matrix-both-scores = { $name }: { $own } by the procedure, and { $skilled } between skilled players.
matrix-too-close = No pairing has a clear winner.
matrix-one = { $noun ->
    [troop] troop
    [list] list
   *[faction] faction
}
matrix-many = { $noun ->
    [troop] troops
    [list] lists
   *[faction] factions
}
matrix-best-and-worst = { $best } beats every other { matrix-one }, and { $worst } loses to them all.
matrix-best = { $best } beats every other { matrix-one }.
matrix-worst = No { matrix-one } clearly beats all the others, but { $worst } loses to them all.
matrix-no-best = No { matrix-one } clearly beats all the others.
matrix-too-few-whole = There is no verdict, because fewer than two { matrix-many } have all their rules played.
matrix-scores-depend-on-play = By how much they win or lose depends on play.
matrix-ranking-depends-on-play = Who beats whom depends on play.
matrix-at-each-level = By the procedure: { $own } Between skilled players: { $skilled }
matrix-some-left-out = That leaves out the { matrix-many } with rules that are not played.

## The next step.

matrix-next-raise-troop = Raise the cost of { $troop }, without which { $faction } loses about { $loss } percentage points: “balazos price” says by how much.
    .page = Raise the cost of { $troop }, without which { $faction } loses about { $loss } percentage points: ask what each troop should cost.
matrix-next-raise = No one troop was shown to carry { $faction }, so raise all its costs: “balazos price” says by how much.
    .page = No one troop was shown to carry { $faction }, so raise all its costs: ask what each troop should cost.
matrix-next-lower-troop = Lower its costs, starting with { $troop }, which no good list takes: “balazos price” says by how much.
    .page = Lower its costs, starting with { $troop }, which no good list takes: ask what each troop should cost.
matrix-next-lower = Lower its costs: “balazos price” says by how much.
    .page = Lower its costs: ask what each troop should cost.
matrix-next-play = Set the costs for the players that you expect: “balazos price --play skilled” does it for good ones.
    .page = Ask what each troop should cost, at the level of play that you expect.
matrix-next-nothing = Nothing needs to change for games of this size.
matrix-next-rules = Define those rules as traits, and ask again.
matrix-next-battles = More battles may tell: raise --battles.
    .page = More battles may tell.
matrix-next-price = For fairer costs, run “balazos price”.
    .page = For fairer costs, ask what each troop should cost.
matrix-next-give-costs = For fair fights, “balazos price” gives each a cost.
    .page = For fair fights, ask what each troop should cost.
matrix-next-even = To even two of them, “balazos even” finds how many figures to add.
    .page = To even two of them, ask how many figures make a fair fight.

## Remarks, warnings and errors.

matrix-measured-without = These get no verdict, since they were measured without some rules: { $names }.
matrix-more = { $count } more in the table
matrix-unpriced = This is at equal numbers, because there is no cost for { $troops }.
matrix-in-every-list = Every good list that was found takes { $troops }.
matrix-in-no-list = No good list that was found takes { $troops }.
matrix-counter = The biggest surprise is { $name } against { $enemy }: { $score }, where their other fights predict { $forecast }.
matrix-unequal = in { $count } { $count ->
    [one] pairing
   *[other] pairings
} the armies are more than 5% apart in points, because an army is made of whole figures; pairings.csv has the numbers
matrix-unequal-lists = the lists are not equal in points, but cost from { $least } to { $most }
matrix-points-and-figures = armies cannot be equal in both points and numbers
matrix-points-and-figures-help = give either --points or --figures
    .page = give either points or figures
matrix-misfit = { $flag } does not go with a matrix of { matrix-many }
matrix-misfit-help = leave it out, or choose another --by
    .page = leave it out
matrix-figure-count = an army holds from 1 to { $room } figures here, not { $figures }
matrix-figure-count-help = give fewer --figures
    .page = give fewer figures
matrix-one-faction = this takes two factions or more, and there is one
matrix-no-list = no legal list of { $faction } was found
matrix-no-list-help = check its troops' min and max, or leave them out with --without
    .page = check its troops' min and max
matrix-list-count = this takes from 2 to { $most } lists, and there { $count ->
    [one] is
   *[other] are
} { $count }
matrix-list-count-help = name them under [armies] in a file, or each with --army "NAME: FORCE"
    .page = add a file that names some lists
matrix-unnamed-list = the list "{ $list }" has no name of its own
matrix-unnamed-list-help = write each as "NAME: FORCE", with different names

## How this was measured.

matrix-method-score = A score is wins and half the draws, over all battles, and from 45% to 55% is fair. Every finding rests on the wider of its two 95% intervals: on these layouts, and across layouts.
matrix-method-troops = Armies have one troop each, so a troop that fails here may still earn its place in a mixed army.
matrix-method-factions = On other dice than these, the factions sought lists that answer each other's. Where lists counter each other, good players vary them: each faction fields a good list that scores most nearly as such players do, and its interval covers their score too. A list made for one enemy may do better, and the intervals do not cover lists that the search missed. A list is good unless it is clearly over 2 percentage points behind its faction's best.
matrix-fought = Each pairing fought { $count } battles, and { $draws } of all battles were drawn.
matrix-fought-range = Each pairing fought from { $fewest } to { $most } battles, and { $draws } of all battles were drawn.
matrix-method-skilled = Each pairing was fought by the procedure, and again with both sides skilled: { $count } more battles in all, of which { $draws } were drawn. A faction then fields the best list of a smaller search, which starts from the procedure's. Weak, strong and balanced are said only where the two agree. The ratings, the Nash mix, the cycles and the plots are of the procedure.
matrix-method-ratings = Ratings are Bradley-Terry log-odds that average 0: a lead of 1 predicts a score of 73%. A residual is how far a pairing is from that prediction.
matrix-method-nash = The Nash mix is how often to pick each { matrix-one } if both players pick one in secret. One is outclassed if another beats it, and does no worse beyond noise against every enemy.
matrix-mix = The safest mix is about { $shares }.
matrix-mix-includes = The safest mix includes { $names }, but these battles do not settle the shares.
matrix-no-cycle = No cycle was found in which each clearly beats the next.

## Tables and charts.

matrix-call-strong = too strong
matrix-call-weak = too weak
matrix-call-balanced = balanced
matrix-call-depends = depends on play
matrix-call-unsettled = too close to call
matrix-call-none = no verdict
matrix-headline-rating = Rating of { $name }
matrix-headline-skilled = Skilled score of { $name }
matrix-chart-title = Each against each
matrix-ratings-axis = Rating (log-odds against an average enemy)
matrix-ratings-title = In order of strength
matrix-residuals-axis = Percentage points above the prediction
matrix-ratings-caption = Bradley-Terry ratings with 95% intervals. A lead of 1 predicts a score of 73%.
matrix-residuals-title = Counters: what the ratings do not explain
matrix-residuals-caption = Each cell is the row's score against the column, less what their ratings predict. Brackets mark what is within noise.
matrix-by-procedure = By the procedure
matrix-rating = Rating
matrix-beats = Beats
matrix-loses-to = Loses to
matrix-nash = Nash mix
matrix-dominated-by = Outclassed by
matrix-dominators = How many outclass it
matrix-without-rules = Measured without
matrix-against-others = Against the others
matrix-lists-title = The lists that met
matrix-both-skilled = Both skilled
matrix-skilled-lists-title = The lists that met with both sides skilled
matrix-uses-title = The best list found with each troop and without it, in percentage points behind its faction's best
matrix-with-it = With it
matrix-without-it = Without it
matrix-in-none = In no good list
matrix-in-all = In every one
matrix-cycles-title = Rock, paper, scissors
matrix-cycle = Each beats the next
matrix-narrowest-win = Narrowest win
