## A supplement or a handout.

print-for-game = for { $game }
print-supplement = The supplement has { $troops } { $troops ->
    [one] troop
   *[other] troops
} in { $chapters } { $chapters ->
    [one] chapter
   *[other] chapters
}. Open the report's page in a browser, and print it.
    .page = The supplement has { $troops } { $troops ->
    [one] troop
   *[other] troops
} in { $chapters } { $chapters ->
    [one] chapter
   *[other] chapters
}, and is ready to print.
print-handout = The handout has the table, forces and rules of { battles }. Open the report's page in a browser, and print it.
    .page = The handout has the table, forces and rules of { battles }, and is ready to print.
print-no-troops = there are no troops to print
print-no-cost = there is no cost for { $troops }; `balazos price` works them out
    .page = there is no cost for { $troops }; ask what each troop should cost
print-other-troops = Other troops
print-forces = Forces
print-house-rules = House rules
print-not-legal = Not legal: { $faults }.
print-not-played = No simulated battle plays this rule.
print-footer-not-played = † No simulated battle plays this rule, so no odds or cost allow for it.
print-footer-costs = A cost is for one figure with the gear in its profile; each option adds its own. Costs, options, special rules and house rules are homebrew, and in no rulebook.
print-footer-homebrew = Points, missions, special rules and house rules are homebrew, and in no rulebook.
print-force = { $side }: { $points } points
print-campaign = The players lead { $band } through these battles in order. Each sheet shows the band as it sets out, so carry its losses and experience over from one to the next.
print-repeated = Fight this battle { $times } times running.

## House rules. One that has no name here goes by its key.

print-rule-name = { $key ->
    [morale] Morale
    [six_always_hits] A 6 always hits
    [hit_target] Roll to hit
    [save_target] Roll to save
    [cover_bonus] Cover
    [aim_bonus] Aiming
    [leader_ends_battle] The leader
    [blast_roll] Blasts
    [initiative] Initiative
    [max_turns] Length of a battle
   *[other] { $words }
}
print-rule-morale = When a side with half or fewer of its figures left starts a turn, each of its NPCs rolls a die and adds its courage. Under { $value } it flees, and is out.
print-rule-six-hits = A natural 6 hits, whatever the modifiers, at any distance within the weapon's range.
print-rule-hit = A shot needs a total of { $value }, in place of { $usual }.
print-rule-save = A save needs a total of { $value }, in place of { $usual }.
print-rule-cover = Cover adds { $value } to a save, in place of { $usual }.
print-rule-aim = Aiming adds { $value } to a shot, in place of { $usual }.
print-rule-leader = The players fight on after their leader's death.
print-rule-blast = Roll to hit each figure in a blast separately, at its own range.
print-rule-fair-initiative = Either side is as likely to have the first turn. After each turn, the other side has the next on a roll of 3 or more.
print-rule-written-initiative = Roll for each turn as the rulebook says, with or without a player side.
print-rule-length = A battle with no mission is a draw after { $arena ->
    [yes] round
   *[no] turn
} { $value }.
print-rule-other = This is { $value }, in place of { $usual }.
print-rule-new = This is { $value }.
