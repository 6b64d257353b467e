## One battle, told die by die.

replay-title = { $name }: battle { $battle }
replay-provenance = { $context }; seed { $seed }
replay-victory = Victory for { $side } in { $length }, with { $survivors }.
replay-victory-by = Victory for { $side } in { $length }, with { $survivors }: { $how }.
replay-draw = A draw, counted as { $length }.
replay-draw-by = A draw after { $length }: { $how }.
replay-survivors = { $count } { $count ->
    [one] survivor
   *[other] survivors
}
replay-and-absent = { $survivors } on the table and { $absent } who never arrived
replay-and-escaped = { $survivors } ({ $escaped } off the table)
replay-and-both = { $survivors } ({ $escaped } off the table) and { $absent } who never arrived
replay-shortened = The battle is too long to tell whole, so the log skips to its end.
replay-gap = The log is shortened here by { $lines } { $lines ->
    [one] line
   *[other] lines
}. The battle was fought to its end
replay-log = Log
replay-map = Table: [x, y] from the top left; # solid, o obstacle, ~ rough
replay-map-exit = , E exit
replay-map-marker = , M marker, + within its radius
replay-no-win = in { $count } { $count ->
    [one] battle
   *[other] battles
}, none was won by { $side }
replay-no-draw = in { $count } { $count ->
    [one] battle
   *[other] battles
}, none was a draw
replay-search-further = search further with --battles, or use --find typical
    .page = watch a typical battle instead

## The page that plays it.

replay-pause = Pause
replay-whole-table = Whole table
replay-at = at
replay-to-come = to come
replay-escaped = escaped
replay-fled = fled
replay-play = Play
replay-close-up = Close up
replay-board = The table, as it stands at the marked line of the log
replay-tap = Tap a figure to name it.
replay-marker = marker, and the ground that counts for it
replay-blast = blast
replay-flag = wounded, terrified, watching or out of ammunition
replay-power = psychic power
replay-facing = facing
replay-endurance = endurance left
replay-floor = on the floor
replay-acting = acting
replay-move = move
replay-hit = hit
replay-miss = miss
replay-out = out
replay-previous-turn = Previous turn (Shift and left arrow)
replay-back = Back one line (left arrow)
replay-play-or-pause = Play or pause (space)
replay-forward = Forward one line (right arrow)
replay-next-turn = Next turn (Shift and right arrow)
replay-line = Line of the log
replay-speed = Speed
replay-slow = slow
replay-normal = normal
replay-fast = fast
