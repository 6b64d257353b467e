## The line that says what a result is for: its rules, table, play and homebrew.

context-play = { $level ->
    [procedure] by the procedure
    [skilled] skilled
   *[expert] expert
}
context-player = { $name } as the player side, { $own }; the enemy { $enemy }
context-npcs = both sides NPCs, by the procedure
context-same-play = no player side; both sides { $play }
context-mixed-play = no player side; side 1 { $first }, side 2 { $second }
context-homebrew = homebrew: { $rules }
context-mission = homebrew mission: { $terms }
