## Limits, in words that a sheet reads back.

input-or-more = { $min } or more
input-exactly = exactly { $min }
input-between = { $min } to { $max }
input-ratio = { $so_many } per { $per }
input-ratio-of-figures = { $ratio } figures
input-squad = none or at least { $least }
input-at-most = max { $max }
input-all-or-none = all or none
input-additional = additional
input-replaces = replaces { $name }
input-any-number = any

## Limits and options that cannot be read.

input-faction-split = { $phrase } is read as the factions { $factions }; if it is one, write it with hyphens
input-factions-alike = { $first } and { $second } are read as two factions; if they are one, spell them alike
input-nothing-to-replace = { $troop } cannot take { $option }, since it has no { $old } to replace
input-too-many-lists = there are more lists than the limit of { $limit }
input-list-name = a list's name
input-list-is-troop = { $name } names a troop as well as a list
input-list-is-troop-help = rename the list
input-too-many-options = a troop has more options than the limit of { $limit }
input-too-many-options-help = split it into two troops
input-option-limit-help = write, say, max = 2, per = 10 or per = "2 per 10"
input-replaces-what = an option can replace only a weapon or a piece of armour
input-replaces-what-help = put the two options in a group, so that a figure takes one of them
input-option-limit = an option cannot be limited to { $text }
input-option-remark-help = write, say, (max 2), (1 per 10) or (all)
input-troop-limit-help = write, say, 3, "0-3", "1+" or "1 per 10 boy"
input-no-such-tag = no troop has the name or tag { $name }
input-tag-ratio = a tag cannot be limited to so many per so many
input-tag-ratio-help = write that under the max of each troop

## Why a list is not legal. Each follows the list's name and a colon.

input-cannot-field = { $troop } cannot be fielded, since { $why }
input-rival-options = { $troop } may take only one of { $first } and { $second }
input-only-once = { $troop } may take { $option } only once
input-none-left = { $troop } has no { $old } left for { $option } to replace
input-no-room = { $troop } has no room for { $option } beside its other options
input-too-many-guns = { $troop } takes { $names }, which is more ranged weapons than the { $most } that it may have
input-idle-refund = { $troop } gets points back for { $option }, which changes nothing
input-costs-nothing = { $figure } must cost more than nothing
input-tag-count = it has { $figures } with the tag { $tag }, and must have { $limit }
input-not-of-faction = { $name } cannot take { $troops }
input-mixed-factions = the other troops are not of one faction with { $troops }
input-too-few = it has { $count } { $troop }, and needs { $least }
input-too-many = it has { $count } { $troop }, and may have { $most }
input-short-squad = it has { $count } { $troop }, and needs none or at least { $squad }
input-over-ratio = it has { $count } { $troop }, and may have { $most } ({ $ratio })
input-too-many-take = it has { $count } { $troop } with { $copies } { $option }, and may have { $most } ({ $limit })
input-not-all-take = it has { $count } { $troop }, and all or none of them must take { $option }
input-over-points = it is { $over } over { $limit } points
input-unpriced = points cannot buy { $unpriced }, for which there is no cost
input-not-a-troop = { $name } is none of the troops
input-more-than-twice = { $troop } takes { $name } more than twice
input-troop-too-many-options = { $troop } has more options than the limit of { $limit }
input-may-not-take = { $troop } may not take { $options }
input-changes-profile = it changes the { $keys } of { $troop }
