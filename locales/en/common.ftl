## Lists and counts that many messages share.

list-and = { $rest } and { $last }
list-and-before-i = { list-and }
list-or = { $rest } or { $last }
list-or-before-o = { list-or }
battles = { $count } { $count ->
    [one] battle
   *[other] battles
}

## Headings that several tables share.

heading-battles = Battles
heading-wins = Wins
heading-draws = Draws
heading-side = Side
heading-troop = Troop
heading-figures = Figures
heading-enemy = Enemy
heading-leader = Leader
heading-name = Name
heading-options = Options
heading-lists = Lists
heading-points = Points
heading-against = Against
heading-change = Change
heading-verdict = Verdict
heading-rate = Rate
heading-measure = Measure
heading-value = Value
