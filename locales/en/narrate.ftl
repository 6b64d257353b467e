## A battle of 6 Balazos or 60.000 Balazos, die by die. $rules is empty, or the names of special rules in brackets.

narrate-deploy = { $name } deploys at { $at }
narrate-turn = Turn { $turn }: { $side } (initiative die { $die }{ $bonus ->
    [yes] {" "}+1 after the NPCs' turn;
   *[no] ;
} { $rolling } on { $target }+)
narrate-reinforcements = Reinforcements with { $name }: die { $die }, needs { $target }: { $result ->
    [arrive] they arrive
    [crowded] no room, so they wait
   *[later] not yet
}
narrate-all-out-charge = All-out charge! Movement and melee are rolled twice this turn
narrate-activate = { $name } at { $at }
narrate-hero = { $name } is a hero: one more charge or shot
narrate-standoff = A standoff: everybody follows the procedure until somebody attacks
narrate-watch = watches the arc towards { $target }
narrate-cower = is terrified, and loses the activation
narrate-idle = { $chooses ->
    [yes] stays where it is
   *[no] can do nothing
}
narrate-reload = reloads
narrate-recover-equipment = takes the weapons of { $from }: now { $attributes }

## Moving.

narrate-pace = movement dice { $first } and { $second }, { $bonus } each{ $rules }: may walk { $walk }" or run { $run }"
narrate-pace-and-charge = movement dice { $first } and { $second }, { $bonus } each: may walk { $walk }", run { $run }" or charge { $charge }"{ $rules }
narrate-walk = walks { $cells } { $cells ->
    [one] cell
   *[other] cells
} to { $to }
narrate-run = runs { $cells } { $cells ->
    [one] cell
   *[other] cells
} to { $to }
narrate-charge = charges { $cells } { $cells ->
    [one] cell
   *[other] cells
} to { $to }
narrate-get-round = has no way forward, and runs round { $cells } { $cells ->
    [one] cell
   *[other] cells
} to { $to }
narrate-escape = reaches an exit, and escapes
narrate-nerve = can reach { $target }, at a disadvantage: die { $die }, needs 1 or 2: { $charges ->
    [yes] charges
   *[no] holds back
}

## Why a figure does what it does.

narrate-nearer-out-of-sight = { $name } is nearer, but is out of sight
narrate-nearer-blocked = { $name } is nearer, but is behind another figure
narrate-nearer-outside-arc = { $name } is nearer, but is outside the arc
narrate-nearer-in-cover = { $name } is nearer, but is in cover
narrate-nearer-better-in-melee = { $name } is nearer, but is better in melee
narrate-nearer-out-of-reach = { $name } is nearer, but cannot be reached
narrate-nearer-cannot-be-hit = { $name } is nearer, but cannot be hit
narrate-nearer-worth-less = { $name } is nearer, but is not the best target
narrate-wants-safety = wants a safer place
narrate-wants-shot = wants a place to shoot from
narrate-wants-next-attack = wants a better attack next turn
narrate-wants-closing-in = wants to close in
narrate-wants-mission = plays for the mission
narrate-wants-friends = wants to be near its friends
narrate-no-better-place = sees no better place
narrate-looking-ahead = has looked ahead, and this did best

## A die, and what is added to it.

narrate-die = die { $die }
narrate-worse-of = worse of { $dice }
narrate-better-of = better of { $dice }
narrate-better-of-worse = better of the worse in each pair of { $dice }
narrate-rerolled = rerolled from { $first }
narrate-by-rule = by { $rule }
narrate-threshold = die { $die }, needs { $needs } for { $rule }
narrate-for-aim = aimed
narrate-for-range = range
narrate-for-nearness = for range
narrate-for-cover = cover
narrate-for-melee = melee

## Attacks.

narrate-shots = rolls { $dice } for its shots: { $count }
narrate-shot = { $aims ->
    [yes] aims and fires
   *[no] fires
} { $weapon } at { $target }, { $range }: { $roll }
narrate-watch-shot = { $name }, watching, fires { $weapon } at { $target }, { $range }: { $roll }
narrate-to-hit = { $roll }, needs { $needs }: { $hit ->
    [yes] hit
   *[no] miss
}
narrate-natural-hit = { $roll }, needs { $needs }: a natural 6 hits
narrate-blast = { $name } is in the blast, at { $range }: { $roll }
narrate-ammunition = ammunition die { $die }: { $empty ->
    [yes] a double, so the gun is empty
   *[no] still loaded
}
narrate-critical-twice = a critical hit{ $rules }: { $name } is hit { $no_save ->
    [yes] twice, with no save
   *[no] twice
}
narrate-critical-no-save = a critical hit{ $rules }: { $name } has no save
narrate-overheat = the weapon of { $name } overheats{ $rules }
narrate-melee = melee: { $charger }, against { $charged }: { $winner } { $why ->
    [six] wins (a 6 beats a 1)
    [tie] wins (the charger wins ties)
   *[higher] wins
}
narrate-power = uses a psychic power on { $target } at { $range }: { $roll }, needs { $needs }: { $hit ->
    [yes] it works
   *[no] it fails
}

## What comes of a hit.

narrate-save = { $name } rolls to save: { $roll }, needs { $needs }: { $result }
narrate-saved = { $saved ->
    [yes] saved
   *[no] failed
}
narrate-saved-by = saved by { $rule }
narrate-natural-failure = a natural 1 fails
narrate-damage = { $name } takes { $points } { $rolled ->
    [yes] damage, rolled on { $dice }
   *[no] damage
}{ $rules }
narrate-ward = { $name } rolls against a point of damage: { $roll }: { $cancelled ->
    [yes] cancelled
   *[no] failed
}
narrate-life-lost = { $name } loses { $lost ->
    [one] a life
   *[other] { $lost } lives
}{ $rules }: { $lives } left
narrate-luck = { $name } rolls for luck: die { $die }: { $result }
narrate-luck-dead = dies like a hero
narrate-luck-gravely-wounded = gravely wounded
narrate-luck-arm = wounded in the arm
narrate-luck-leg = wounded in the leg
narrate-luck-terrified = terrified
narrate-luck-scratch = only a scratch
narrate-out = { $name } is { $friendly ->
    [yes] out, to friendly fire
   *[no] out
}
narrate-gets-up = { $name } rolls to get up: { $roll }: stands up at { $at }
narrate-stays-down = { $name } rolls to get up: { $roll }: { $passes ->
    [yes] no room, so it stays down
   *[no] stays down
}
narrate-morale = { $name } tests its morale: { $roll }, needs { $needs }: { $flees ->
    [yes] it flees
   *[no] it stays
}
narrate-survival = { $name } was gravely wounded: die { $die }, needs { $needs }: { $survives ->
    [yes] survives
   *[no] dies
}

## The end.

narrate-victory = Victory for { $side }: { $cause }
narrate-draw = A draw: { $cause }
narrate-ended-early = Nothing could change in the turns that were left
narrate-marker = { $own } against { $theirs } at { $at }
narrate-end-wiped-out = no enemy is left
narrate-end-leader-killed = the enemy leader is dead
narrate-end-stalemate = nothing can change any more
narrate-end-turn-limit = the turns have run out
narrate-end-survived = it has held out to the last turn
narrate-end-escaped = enough have escaped
narrate-end-too-few-left = too few of the enemy are left to escape
narrate-end-target-out = the target is out
narrate-end-out-of-time = the enemy has run out of time
narrate-end-markers = { $won ->
    [yes] it controls more markers
   *[no] neither side controls more markers
}

## Beside a figure's name.

narrate-role-leader = leader
narrate-role-ally = ally
narrate-role-target = the target
narrate-unarmed = unarmed
narrate-status-lives = lives: { $lives }
narrate-status-revived = revived
narrate-status-arm = arm wound
narrate-status-leg = leg wound
narrate-status-terrified = terrified
narrate-status-empty = empty
narrate-status-watching = watching
