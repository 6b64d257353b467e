## Troops, gear, traits and lists as tables.

profile-section = { $section ->
    [troops] Troops
    [weapons] Weapons
    [armour] Armour
   *[traits] Special rules
}
profile-fought = The profiles that fought
profile-their-gear = Their { $section ->
    [armour] armour
   *[weapons] weapons
}
profile-traits = Traits, as they are played
profile-limits = Limits by tag
profile-no-cost = { $option } (no cost given)
profile-numbered-cost = { $option } ({ $cost } pts)
profile-not-legal = { $name } is not legal: { $faults }.
profile-no-total = { $name } has no total, since there is no cost for { $options }.

## Columns, by their keys in CSV. Those of a skirmish profile are in rules.ftl.

profile-column-name = Name
profile-column-cost = Cost
profile-column-faction = Faction
profile-column-per_army = Per army
profile-column-range = Range
profile-column-special = Special
profile-column-tactics = Tactics
profile-column-number = Number
profile-column-meaning = Meaning
profile-column-also_called = Also called
profile-column-from = From
profile-column-of = Troop or weapon
profile-column-rule = Rule
profile-column-rules = Rules
profile-column-description = Description
profile-column-may-take = May take
profile-column-tag = Tag
profile-column-legal = Legal
profile-column-battle = Battle
profile-column-side = Side
profile-column-figures = Figures
profile-column-troop = Troop
profile-column-notes = Notes
profile-column-characteristics = Characteristics
profile-column-endurance = Endurance
profile-column-style = Style
profile-column-skills = Skills
profile-column-kit = Kit
profile-column-kit_points = Kit points
profile-column-skill = Skill
profile-column-damage = Damage
profile-column-res = Res
profile-column-hands = Hands
profile-column-reach = Reach
profile-column-throw = Throw
profile-column-effects = Effects
profile-column-kind = Kind
profile-column-absorbs = Absorbs
profile-column-covers = Covers
