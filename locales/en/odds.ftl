## The exact odds of one attack.

odds-title = { $first } against { $second }
odds-context = { $game }; exact odds on any table
odds-too-many = side { $side } has { $count } troops, and odds takes { $most } at most
odds-too-many-help = ask about fewer; `balazos run` fights any force
    .page = ask about fewer
odds-troop = troop
odds-target = target
odds-weapon = weapon
odds-hits = hits
odds-puts-out = puts out

## 6 Balazos and 60.000 Balazos.

odds-as-player = { $name } as a player character
odds-both-npcs = both NPCs
odds-homebrew = homebrew: traits
odds-shot = For { $name }, the best shot takes a life { $shot } of the time.
odds-shot-and-charge = For { $name }, the best shot takes a life { $shot } of the time, and a charge wins { $charge }.
odds-no-shot = For { $name }, no shot is possible.
odds-only-charge = For { $name }, no shot is possible, and a charge wins { $charge }.
odds-best-volley = The best volley of { $force } kills { $mean } on average, and at least one { $any } of the time.
odds-deadliest = The deadliest volley of side { $side } is that of { $force } at { $target }, which kills { $mean } on average.
odds-no-volley = Side { $side } has no volley.
odds-headline-shot = side { $side }: best shot
odds-headline-charge = side { $side }: charge
odds-pair = { $troop } at { $target }
odds-side = side { $side }
odds-one-shot = One shot: { $who }
odds-one-power = One psychic power: { $who }
odds-one-charge = One charge: the loser { $is_final ->
    [yes] is out
   *[no] may stay
}
odds-one-volley = One volley: { $force } with { $weapon }, { $aimed ->
    [yes] aimed
   *[no] unaimed
}, at range { $range }
odds-best-volleys = The best volley of each troop of side { $side }
odds-range-any = any
odds-range-under = under { $under }"
odds-range-from = { $from }" or more
odds-range-between = { $from }" to under { $under }"
odds-aimed = aimed
odds-range = range
odds-in-cover = in cover
odds-is-put-out = is put out
odds-takes-a-life = takes a life
odds-mean-lives = mean lives
odds-against = against
odds-exactly = exactly
odds-or-more = or more
odds-mean-kills = mean kills
odds-one-or-more = 1 or more
odds-charger = charger
odds-melee = melee
odds-wins = wins
odds-overheats = overheats
odds-kills = kills
odds-figures = figures
odds-uncounted = { $name }: traits not counted: { $rules }.
odds-uncounted-aura = an aura for its friends
odds-uncounted-friends = needs friends near
odds-uncounted-wounds = only when wounded
odds-uncounted-cover = only when attacking from cover
odds-uncounted-elsewhere = changes none of these rolls
odds-volley-left-out = { $name }: a volley with too many results to work out is left out; give fewer figures.
odds-volley-leaves-out = Volleys leave out blasts, a hero's extra shot and guns that run empty.
odds-luck = { $name }: { $lives ->
    [one] a shot counts as taking its life only if the luck roll puts it out.
   *[other] rolls for luck before it loses its last life to a shot.
}
odds-hero = { $name }: a hero, with one more charge or unaimed shot after its action.
odds-volley-assumes = In a volley every figure takes one shooting action from the same range, and fires at one target until it is out.
odds-any-number = A target given with no number above 1 stands for as many as there are shots.
odds-one-figure = All but the volleys is for one figure.
odds-lives = { $name }: { $lives } lives.
odds-fires-all = { $name }: fires all its weapons in one action.
odds-more-in-files = --out or --json gives each single shot, and the chance of each number of kills.
    .page = The CSV files give the chance of each number of kills.
odds-counted = { $name }: traits counted, where they apply: { $rules }.
odds-alone = Both figures are unwounded and alone, and only the target of a shot is ever in cover.
odds-overheating = { $name }: “overheats” is the chance that the shot costs it a life. A volley leaves out the shots lost that way.
odds-gun-shots = { $shots } shots an action
odds-gun-blast = a hit also reaches others within { $inches }"
odds-gun-ignores-cover = cover is ignored
odds-gun-fixed = its bearer never moves or charges

## Ludi Gladiatorum.

odds-wounds = wounds
odds-damage = damage
odds-maims = maims
odds-plain = plain
odds-thrown = thrown
odds-from-behind = from behind
odds-aimed-at = at the { $location }
odds-attack = attack
odds-defence = defence
odds-no-defence = none
odds-skill = skill
odds-special = special
odds-critical = critical
odds-one-attack = One attack: { $troop } on { $target }
odds-side-attacks = One attack: side { $side }
odds-headline-hit = side { $side }: hit
odds-blow = The { $troop } with { $weapon } beats the { $target }'s { $parry ->
    [yes] parry
   *[no] dodge
} { $hit } of the time, for { $damage } of { $endurance } endurance an attack.
odds-shield = The { $weapon } gives a free parry or dodge { $count ->
    [one] once
   *[other] { $count } times
} a round.
odds-harmless = The { $weapon } does no damage, and works only on a special.
odds-reach = The { $weapon } strikes from up to { $hexes } hexes.
odds-two-weapons = The { $name } has two weapons, and so an extra attack or parry each round at -20%.
odds-one-at-a-time = Fighters attack one at a time, so these are the odds of one against one, whatever the numbers.
odds-arena-assumes = Both fighters are unhurt and on their feet. Every number is for one attack made, whether it hits or not; specials include criticals.
