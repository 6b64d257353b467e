## What both games say of troops and their edits.

game-no-traits = this game has no traits
game-no-traits-help = leave out --traits
    .page = ask without traits
game-naive-arena = endurance + equipment points
game-campaign-battle = battle { $number }: { $first } against { $second }
game-without = without { $gear }
game-in-place-of = in place of { $gear }
game-trait = trait
game-second = second { $weapon }
game-swap-for = for { $gear }
game-caveat-skirmish = Gear is valued as the NPC procedure uses it, and a good player may get more from it. A ranged weapon replaces the troop's own, and a heavy one brings the troop's heavy profile with it.
game-caveat-arena = Gear is valued as the fighters' procedure uses it, which is ours and not the book's. A new weapon is used with the skill of the one that it replaces, and a piece of armour is worth most where enemies would otherwise aim.
game-find-draw = “balazos replay --find draw” shows one.
    .page = Watch a draw to see why.
game-cap-fixed = it never moves
game-cap-mount = its mount sets the pace
game-cap-no-gun = it has no gun
game-cap-six-hits = a 6 always hits
game-cap-never-hits = it can never hit
game-cap-one-fails = a 1 always fails
game-cap-cover = no gain in cover
game-cap-open = no loss in the open
game-cap-melee = weapons add at most +2
game-heavy-gained = heavy profile
game-heavy-lacking = it has no heavy profile
game-heavy-kept = keeps its heavy profile

## Orders to a troop, by the key and value of a tactic.

advice-charge-procedure = charge as the procedure does
advice-charge-never = never charge
advice-charge-advantage = never charge at a disadvantage
advice-charge-always = always charge
advice-move-advance = advance
advice-move-hold = hold your ground
advice-move-cover = get into cover
advice-move-kite = shoot and fall back
advice-move-rush = run in to charge
advice-deploy-random = deploy anywhere
advice-deploy-front = deploy at the front
advice-deploy-back = deploy at the back
advice-deploy-cover = deploy in cover
advice-deploy-together = deploy close together
advice-deploy-spread = deploy spread out
advice-deploy-line = deploy in a line
advice-deploy-behind = deploy behind a friend
advice-objective-play = play for the mission
advice-objective-ignore = ignore the mission
advice-style-adaptive = defend when it pays
advice-style-aggressive = fight aggressively
advice-style-balanced = fight in the balanced style
advice-style-defensive = fight defensively
advice-approach-wary = keep out of reach until it can strike well
advice-approach-rush = rush in
advice-aim-adaptive = aim when it pays
advice-aim-never = never aim
advice-aim-always = always aim

## What players are told, to set a scenario up at a real table.

setup-allies = Allies, who act as NPCs.
setup-wipe-out = Mission: wipe out the enemy.
setup-no-player = Neither side has the rules for player characters.
setup-last-fighter = The side with the last fighter in the bout wins.
setup-leader = { $count ->
    [one] The leader.
   *[other] One is the leader.
}
setup-target = { $count ->
    [one] The target.
   *[other] One is the target.
}
setup-arrive = Reinforcements: they arrive on turn { $turn }.
setup-arrive-on-roll = Reinforcements: from turn { $turn }, they arrive on a roll of { $on } or more.
setup-reinforcements = Reinforcements come on in their side's zone, unless the map places them.
setup-mission = Mission: { $mission }. Turns of both sides count.
setup-markers = A marker is controlled by the side with more standing figures near it. Equal is a draw, and wiping out the enemy also wins.
setup-prevent = The other side wins by preventing it. Wiping out the enemy also wins.
setup-player = The player side is { $side }.
setup-size = The table is { $width }" by { $depth }".
setup-example = This terrain is one example of its kind.
setup-arena-size = The arena is { $hexes } hexes across.
setup-on-the-sand = On the sand: { $name }.
setup-pits = Pits are { $depth } m deep.
setup-place = Place on the map's { $number }.

## The skirmish games' tables.

skirmish-table = { $width }x{ $depth } table, { $layouts ->
    [one] { $terrain } terrain
   *[other] { $terrain } terrain, { $layouts } layouts
}
skirmish-map = { $width }x{ $depth } drawn map
terrain-open = open
terrain-light = light
terrain-medium = medium
terrain-dense = dense

## Their part of the report of a run.

game-hits = Hits
game-kills = Kills
game-survives = Survives
skirmish-troops = What one figure does in a battle, on average
skirmish-count = Count
skirmish-shots = Shots
skirmish-charges = Charges
skirmish-powers = Powers
skirmish-friendly-kills = Friendly kills
skirmish-hit-rate = Hit rate
skirmish-fates = What becomes of each player character
skirmish-unhurt = Unhurt
skirmish-wounded = Wounded
skirmish-recovers = Recovers
skirmish-dies-of-wounds = Dies of wounds
skirmish-killed = Killed
skirmish-lives = Lives
skirmish-falls = Where figures fall
skirmish-falls-caption = The stronger the colour, the more of that side's figures fell there.
skirmish-method-flees = A figure that flees is nobody's kill, and is not a survivor.
skirmish-falls-layout = This is the first of the { $layouts } layouts.
skirmish-falls-zone = It counts the battles with { $side } in the top zone (A).
skirmish-method-wounded = A wounded character ends the battle standing, with an arm or leg wound. One that is put out gravely wounded either recovers or dies of its wounds afterwards.
skirmish-method-hits = A hit is a shot that hits its target, before the save. Kills are enemies put out by any means; friendly kills are friends killed by a figure's blast. A figure survives if it ends the battle standing or still to come.
skirmish-share = Share of all battles
skirmish-losses = How battles were lost
skirmish-lost-by = Lost by
skirmish-wins = How the mission was won
skirmish-won-by = Won by
skirmish-method-escapes = A figure that escapes is a survivor.
skirmish-won-wiped-out = wiping out the enemy
skirmish-won-leader = killing the leader
skirmish-won-survived = surviving
skirmish-won-escaped = escaping
skirmish-won-too-few = leaving too few to escape
skirmish-won-target = putting out the target
skirmish-won-time = running out the clock
skirmish-won-markers = controlling more markers
skirmish-lost-wiped-out = wiped out
skirmish-lost-leader = leader killed
skirmish-defeat = Defeat for { $side } comes with the leader's death in { $leader } of battles, and with the side wiped out in { $wiped_out }.
skirmish-draws-markers = The sides controlled as many markers as each other when the last turn ended. An odd number of markers, more turns or a wider radius may settle more.
skirmish-draws-stalemate = Most ended in a stand-off, with nobody left able to reach or hit an enemy. Look for troops that cannot move or hit, a hold doctrine, or a wall between the sides.
skirmish-draws-time = Most were still undecided after { $turns } { $turns ->
    [one] turn
   *[other] turns
}. Raise max_turns.
    .page = Most were still undecided after { $turns } { $turns ->
    [one] turn
   *[other] turns
}. Allow more turns.

## The arena's part of the report of a run.

bouts-fighters = What one fighter does in a bout, on average
bouts-fighter = Fighter
bouts-kit-points = Kit points
bouts-attacks = Attacks
bouts-defences = Defences
bouts-saves = Saves
bouts-damage = Damage
bouts-losses = How bouts were lost
bouts-last-fighter = Last fighter
bouts-count = Bouts
bouts-share = Share of all bouts
bouts-endings-caption = What put the losing side's last fighter out, with 95% intervals.
bouts-wounds = Wounds by location
bouts-location = Location
bouts-hits-taken = Hits taken
bouts-share-of-hits = Share of its hits
bouts-endurance-lost = Endurance lost a bout
bouts-absorbed = Absorbed a bout
bouts-wounds-axis = Share of the hits that the side takes
bouts-wounds-caption = Hits by location, called shots included: fighters aim at a gap in the armour when that pays.
bouts-happenings = Actions and effects
bouts-a-fighter = A fighter
bouts-times = Times
bouts-a-bout = A bout
bouts-usual-ending = { $share } of bouts end with the last loser { $cause }
bouts-most-hit = The { $location } took the most hits
bouts-draws = They were still undecided after { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}. Look for fighters that cannot get through each other's armour or cannot meet, or raise max_turns.
    .page = They were still undecided after { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}. Look for fighters that cannot get through each other's armour or cannot meet.
bouts-method-hits = A hit is an attack that wins the opposed test, and a save is a defence that stops one that would have hit. A kill goes to the enemy that last did the fighter harm.
bouts-method-house = The book gives the actions, hit locations, weapons, armour and effects. Endurance, action points, the order of play, facing, criticals, fumbles, the built-in fighters and their tactics are house defaults of ours: other choices would give other odds.
