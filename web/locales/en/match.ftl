match = Match
match-game = Game
match-own = Yours
match-from-links = From links
match-built-in = Start from a scenario
match-fresh-name = My match
match-versus = { $first } vs { $second }
match-hint = Change anything below, and the odds follow.
match-name = Name of the match
match-new = New
match-copy = Copy
match-remove = Remove
match-undo = Undo the last change
match-show-text = Show the text
match-show-file = Show { $name }
match-text-and-dice = As text, and the dice
match-text-hint = This is the same match as above. Here you can also draw a map, place figures and set house rules.
match-text = The match as text
match-seed = Dice seed
match-download = Download the scenario

side = Side { $number }
side-name = Name of the side
side-force = Its force, which cannot be read
side-add = Add a troop
side-figures = { $figures ->
    [one] 1 figure
   *[other] { $figures } figures
}
side-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
side-unpriced = No cost yet for { $names }.
side-illegal = Not a legal list, but it can be fought
side-player = I play this side (rules for player characters)
side-level = Level of play
level-procedure = The NPC procedure
level-skilled = Skilled
level-expert = Expert (slow)
side-doctrine = Doctrine
doctrine-advance = Advance
doctrine-hold = Hold and watch
doctrine-skirmish = Skirmish
doctrine-assault = All-out charge
side-tactics = Tactics
troops-own = Yours
troops-built-in = Built in

entry-count = How many: { $name }
entry-troop = Troop
entry-own-profile = A profile of its own
entry-gear = + gear
entry-add-gear = Add gear to { $name }
gear-options = Its options
gear-weapons = Weapons
gear-armour = Armour
gear-other = Other
gear-traits = Special rules
entry-more = Name, role, arrival
entry-more-arena = Name and style
entry-name = Name
entry-movement = Movement
entry-shooting = Shooting
entry-save = Save
entry-leader = Leads the side
entry-ally = Allies, who fight as NPCs
entry-reinforcement = Reinforcements, who arrive later
entry-from-turn = From turn
entry-arrives = They arrive
entry-roll = { $roll ->
    [1] At once
    [6] On a 6
   *[other] On a { $roll } or more
}
entry-placed = They start on set places.
entry-unplace = Deploy them in their zone
entry-unplaced = There are more figures than set places, so they all deploy in their zone.
role-leader = leader
role-ally = allies
role-target = the target
role-arrives = { $on ->
    [1] on turn { $turn }
   *[other] from turn { $turn }, on { $on }+
}

tactics-differ = Differs by troop
tactics-by-doctrine = The doctrine decides those that cannot be changed.
tactic-move = Move
tactic-move-advance = Advance
tactic-move-hold = Hold ground
tactic-move-cover = Take cover
tactic-move-kite = Shoot and retire
tactic-move-rush = Rush
tactic-charge = Charge
tactic-charge-procedure = By the book
tactic-charge-never = Never
tactic-charge-advantage = With advantage
tactic-charge-always = Always
tactic-charge-all-out = All-out charge
tactic-deploy = Deploy
tactic-deploy-random = Anywhere
tactic-deploy-front = At the front
tactic-deploy-back = At the back
tactic-deploy-together = Together
tactic-deploy-spread = Spread out
tactic-deploy-line = In a line
tactic-deploy-cover = In cover
tactic-deploy-behind = Behind friends
tactic-objective = Objective
tactic-objective-play = Play for it
tactic-objective-ignore = Only fight
tactic-style = Style
tactic-style-adaptive = Adaptive
tactic-style-aggressive = Aggressive
tactic-style-balanced = Balanced
tactic-style-defensive = Defensive
tactic-approach = Approach
tactic-approach-wary = Wary
tactic-approach-rush = Rush
tactic-aim = Called shots
tactic-aim-adaptive = When they pay
tactic-aim-never = Never
tactic-aim-always = Always

table = Table and mission
table-terrain = Terrain
terrain-map = Its own map
terrain-open = Open
terrain-light = Light
terrain-medium = Medium
terrain-dense = Dense
table-width = Width ″
table-depth = Depth ″
table-radius = Radius
table-places-moved = The objectives and placed figures have moved in proportion, to stay on the table.
mission = Mission
mission-kind-annihilate = Wipe out the enemy
mission-kind-hold = Hold the objectives
mission-kind-survive = Survive
mission-kind-escape = Escape
mission-kind-assassinate = Assassinate
mission-about-hold = When time is up, whoever has more figures near more objectives wins. The turns of both sides count.
mission-about-survive = That side wins if it has not lost when time is up. The turns of both sides count.
mission-about-escape = That side wins once enough figures have reached the exit in time. The turns of both sides count.
mission-about-assassinate = That side wins if it takes the target out in time. The turns of both sides count.
mission-for = For
mission-turns = Turns
mission-radius = Radius ″
mission-figures = To escape
mission-target = Target
mission-first-of = { $name }, the first
mission-target-gone = The mission's target is gone, so the first figure of that side takes its place.

picture = The table, with its zones and objectives
picture-rough = rough
picture-obstacle = obstacle
picture-solid = building
picture-pit = pit
picture-exit = exit
picture-marker = objective
picture-layouts = One of its { $layouts } layouts.
picture-swaps = The sides change zones every other battle.
