## The keys of troops and weapons. 6 Balazos is the western.

rules-key-movement = { $western ->
    [yes] Movement
   *[no] Movement
}
rules-key-shooting = { $western ->
    [yes] Shooting
   *[no] Shooting
}
rules-key-save = { $western ->
    [yes] Save
   *[no] Save
}
rules-key-melee = Melee
rules-key-lives = Lives
rules-key-weapons = Weapons
rules-key-mount = Mount
rules-key-hero = Hero
rules-key-psyker = Psyker
rules-key-fires_all = Fires all its weapons
rules-key-heavy_version = Heavy version
rules-key-traits = Traits
rules-key-tags = Tags
rules-key-ranged = Ranged
rules-key-heavy = Heavy
rules-key-max_range = Range
rules-key-range_step = -1 per
rules-key-blast = Blast
rules-key-shots = Shots
rules-key-fixed = Fixed
rules-key-aims = Aims
rules-key-reloads = Reloads
rules-key-ignores_cover = Ignores cover
rules-key-blast_out_of_sight = Blast out of sight
rules-flag-hero = hero
rules-flag-psyker = psyker
rules-flag-fires_all = fires all its weapons
rules-flag-heavy = heavy
rules-flag-fixed = fixed
rules-flag-aims = no aim
rules-flag-reloads = no reload
rules-flag-ignores_cover = ignores cover
rules-flag-blast_out_of_sight = blast out of sight
rules-count-lives = { $count } lives
rules-count-shots = { $count } shots
rules-mount-horse = horse
rules-mount-bike = bike
rules-mount-jump-pack = jump-pack
rules-range-any = any
rules-range-under = under { $inches }"
rules-no-blast = none
rules-attributes = { rules-key-movement } { $movement }, { rules-key-shooting } { $shooting }, { rules-key-save } { $save }
rules-troop-with = { $troop } with { $gear }

## What a trait does: its conditions, a colon, and its effects.

rules-effect-movement = { $bonus } to each movement die
rules-effect-shooting = { $bonus } to hit
rules-effect-save = { $bonus } to saves
rules-effect-melee = { $bonus } in melee
rules-effect-courage = { $bonus } to morale rolls
rules-effect-evasion = shots at it are at { $penalty } to hit
rules-effect-piercing = saves against its shots are at { $penalty }
rules-effect-no-damage = damage 0, which does no harm
rules-effect-damage = damage { $damage }, the lives lost to a failed save or by a tough loser of a melee
rules-effect-reroll-hit = rerolls { $ones ->
    [yes] 1s to hit
   *[no] misses
}
rules-effect-reroll-save = rerolls { $ones ->
    [yes] 1s to save
   *[no] failed saves
}
rules-effect-reroll-melee = { $ones ->
    [yes] rerolls 1s
   *[no] keeps the better of two dice
} in melee
rules-effect-no-save = a hit with a natural { $roll } allows no save
rules-effect-extra-hit = a hit with a natural { $roll } counts twice
rules-effect-overheats = a natural { $face ->
    [1] 1
   *[other] { $face } or less
} to hit costs the shooter a life
rules-effect-invulnerable = a natural { $roll } saves, whatever the modifiers
rules-effect-ward = cancels each point of damage on a { $roll }
rules-effect-revives = the first time that it is out, it gets up with one life on a { $roll }
rules-effect-tough = a lost melee costs it only the winner's damage in lives
rules-effect-picks-target = shoots at the enemy worth most, not the nearest
rules-effect-indirect = shoots without sight or a clear line, and an unseen target has cover
rules-effect-scouts = deploys up to { $inches }" ahead of its zone
rules-effect-uses = fires { $count ->
    [one] once
   *[other] { $count } times
} a battle
rules-aura = for { $enemies ->
    [yes] enemies
   *[no] other friends
} within { $inches }"
rules-aura-only = for { $enemies ->
    [yes] enemies
   *[no] other friends
} ({ $tag } only) within { $inches }"
rules-when-charging = when charging
rules-when-charged = when charged
rules-when-aimed = on an aimed shot
rules-when-in-cover = in cover
rules-when-wounded = when wounded
rules-when-beyond = at { $inches }" or more
rules-when-within = at under { $inches }"
rules-when-against = against any { $tag }
rules-when-friends = with { $count } other { $count ->
    [one] friend
   *[other] friends
} within { $inches }"
rules-tag = { $tag }
rules-tagged = Tagged { $tag }.

## Homebrew and missions.

rules-homebrew-traits = traits
rules-homebrew-morale = morale { $needs }+
rules-homebrew-six-hits = a 6 always hits
rules-homebrew-tactics = tactics
rules-mission-turns = { $turns } { $turns ->
    [one] turn
   *[other] turns
}
rules-mission-survive = { $side } must survive { rules-mission-turns }
rules-mission-escape = { $side } must get { $count } { $count ->
    [one] figure
   *[other] figures
} to an exit within { rules-mission-turns }
rules-mission-assassinate = { $side } must put out { $target } within { rules-mission-turns }
rules-mission-target = the target
rules-mission-hold = { $markers ->
    [one] have more figures within { $radius }" of the marker
   *[other] control more of { $markers } markers, from within { $radius }",
} after { rules-mission-turns }

## Warnings.

rules-idle = { $rule } can never apply to { $owner }: { $reasons }
rules-idle-western = 6 Balazos has no charges or melee
rules-idle-no-morale = nobody tests courage unless house_rules.morale is set
    .page = nobody tests courage without the house rule for morale
rules-idle-not-in-charge = that roll is no part of a charge
rules-idle-not-a-shot = only a shot has a range or is aimed
rules-idle-against-nobody = that roll is not made against anybody
rules-idle-no-gun = it has no ranged weapon
rules-idle-does-not-shoot = the weapon does not shoot
rules-idle-not-for-melee = the weapon has no melee bonus
rules-harmless = { $troop } can never hurt anyone: { $why }
rules-harmless-no-damage = its shots have a damage of 0
rules-harmless-never-hits = even a 6 misses at any range, so raise its Shooting or change its weapon
rules-harmless-no-gun = it has no ranged weapon and 6 Balazos has no melee, so give it a gun
rules-sides-cannot-meet = the sides cannot reach each other, so battles may all be draws; open a way through the solid cells (#)
rules-placed-among-enemy = { $troop } is placed at { $cell }, inside the zone where the enemy ({ $enemy }) deploys; y counts from the top, and `balazos check` draws the zones
    .page = { $troop } is placed at { $cell }, inside the zone where the enemy ({ $enemy }) deploys; y counts from the top
rules-beyond-the-book = { $troop } has { $attributes }, outside the book's range of +0 to +{ $best }; these are bonuses to a die and higher is better, so a move of 6" is about +2, and a roll of 5+ is +2
