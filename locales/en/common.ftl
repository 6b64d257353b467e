## Lists and counts that many messages share.

list-and = { $rest } and { $last }
list-and-before-i = { list-and }
list-or = { $rest } or { $last }
list-or-before-o = { list-or }
battles = { $count } { $count ->
    [one] battle
   *[other] battles
}
