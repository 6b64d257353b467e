## A bout of Ludi Gladiatorum, die by die. Most of these follow a fighter's name, and are given a full stop.

bout-round = Round { $number }
bout-points = { $count } AP
bout-free = free
bout-enter = enters at { $at }, facing { $facing }
bout-initiative = rolls { $die } + { $bonus } = { $total } for the order
bout-activate = acts with { $count } action { $count ->
    [one] point
   *[other] points
} ({ $state })
bout-keep-back = keeps { $points } back
bout-status = endurance { $left }/{ $full }
bout-status-bleeding = bleeding
bout-status-lost = { $limb } lost
bout-endurance = Endurance { $left } of { $full }

## Moving.

bout-facing-east = east
bout-facing-south-east = south-east
bout-facing-south-west = south-west
bout-facing-west = west
bout-facing-north-west = north-west
bout-facing-north-east = north-east
bout-turn = turns at { $at } to face { $facing } ({ $cost })
bout-advance = advances { $hexes } { $hexes ->
    [one] hex
   *[other] hexes
} to { $to } ({ $cost })
bout-errand = goes { $hexes } { $hexes ->
    [one] hex
   *[other] hexes
} to { $to }, for gear on the floor ({ $cost })
bout-withdraw = steps back out of reach to { $to } ({ $cost })
bout-slip-away = slips away to { $to }
bout-climb = climbs out of the pit to { $to } ({ $cost })
bout-stand = stands up ({ $cost })

## Weapons and armour.

bout-pick-up = picks up the { $weapon } ({ $cost })
bout-draw = draws the { $weapon } ({ $cost })
bout-don = picks up the { $armour } ({ $take }) and puts it on ({ $don })
bout-drop = drops the { $weapon }
bout-break = is left with a broken { $weapon }
bout-wear = tests the { $weapon } against the { $by }: { $roll }, and Res { $before } { $holds ->
    [yes] holds
   *[no] falls to { $left }
}
bout-disarmed = is disarmed: D6 rolls { $die }. { $whereabouts }
bout-weapon-lands = The { $weapon } lands at { $at }
bout-weapon-in-hand = The { $weapon } is back in its owner's hand

## Rolls.

bout-roll-succeeds = rolls { $die } on { $test } (margin { $margin })
bout-roll-fails = rolls { $die } on { $test } ({ $fumble ->
    [yes] fumble
   *[no] fails
})
bout-opposed = { $own }, and the other { $other }
bout-dice = { $dice } rolls { $sum }
bout-for-wounds = wounds
bout-halved = halved

## Attacks, defences and how they end.

bout-strike = attacks { $enemy } with the { $weapon }
bout-aim = aims the { $weapon } at the { $location } of { $enemy }
bout-throw = throws the { $weapon } at { $enemy }
bout-grab = grabs at { $enemy }
bout-strangle = goes for the throat of { $enemy }
bout-throw-down = tries to throw { $enemy } down
bout-disarm = tries to disarm { $enemy } with the { $weapon }
bout-slam = tries to slam { $enemy } against the ground
bout-wrest = tries to wrench the weapon from { $enemy } ({ $cost })
bout-parry = parries with the { $weapon } ({ $cost }): { $roll }
bout-dodge = dodges ({ $cost }): { $roll }
bout-no-defence = does not defend
bout-no-defence-held = is held and cannot defend
bout-no-defence-unseen = faces away and cannot defend
bout-no-defence-spent = has no action points to defend with
bout-miss = A miss
bout-defended = { $parried ->
    [yes] Parried
   *[no] Dodged
}
bout-works = It works
bout-special = A { $critical ->
    [yes] critical
   *[no] special
}
bout-needs-special = The { $weapon } needs a special
bout-hit = A hit

## Criticals and fumbles.

bout-table-roll = rolls { $die } on the { $fumble ->
    [yes] fumble
   *[no] critical
} table: { $result }
bout-table = has a { $fumble ->
    [yes] fumble
   *[no] critical
}: { $result }
bout-nothing-more = nothing more
bout-mishap-ignore-armour = ignore armour
bout-mishap-max-damage = max damage
bout-mishap-double-damage = double damage
bout-mishap-hurt-self = hurt self
bout-mishap-drop-weapon = drop weapon
bout-mishap-break-weapon = break weapon
bout-mishap-lose-points = lose action points
bout-mishap-fall = fall
bout-mishap-bleed = bleed
bout-mishap-out = out

## Wounds.

bout-wound = takes { $loss } on the { $place }: { $sum }. { $endurance }
bout-reroll = Location { $die }, the { $location }, cannot be hit and is rolled again.
bout-maximum = maximum damage { $damage }
bout-doubled = doubled to { $damage }
bout-ignoring-armour = ignoring armour
bout-armour = { $absorbed ->
    [0] no armour
   *[other] less { $absorbed } armour
}
bout-partly-covered = partly covered on { $least }+: D{ $faces } rolls { $die }
bout-no-harm = { $location }: no harm
bout-maim = has the { $limb } { $severed ->
    [yes] severed
   *[no] crippled
}
bout-start-bleeding = is bleeding { $loss } a turn
bout-bleed = bleeds { $loss }. { $endurance }
bout-out = is out: { $cause }

## Effects.

bout-impale = is impaled: the { $weapon } stays in the wound
bout-pull = pulls at the { $weapon } in { $victim } ({ $cost })
bout-pull-own = pulls at the { $weapon } in its own wound ({ $cost })
bout-comes-out = It comes out.
bout-push = is knocked down and thrown: D3 rolls { $die }, and it goes { $hexes } { $hexes ->
    [one] hex
   *[other] hexes
} to { $to }
bout-pit = falls into the pit: { $roll }. { $endurance }
bout-knock-down = falls prone
bout-held = is { $strangled ->
    [yes] strangled
   *[no] held
} by { $by }
bout-held-with = is { $strangled ->
    [yes] strangled
   *[no] held
} by { $by } with the { $weapon }
bout-struggle = tries to break free ({ $cost })
bout-release = is no longer held
bout-choke = chokes: { $least } + D10 rolls { $die }, leaving constitution { $left }

## The end.

bout-end = The bout is over. Still standing: { $names }.
bout-end-nobody = Nobody is left: a draw.
bout-end-time = Time is called: a draw.
