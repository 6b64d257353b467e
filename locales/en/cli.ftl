## What only the program says: its console, its progress bar and its report folder.

cli-error = error:
cli-warning = warning:
cli-note = note:
cli-cannot-print = cannot write to standard output: { $cause }
cli-fought = { battles } in { $time }
cli-setting-up = ; setting up { $next } of { $total }
cli-time-left = ; { $time } left
cli-many-battles = this is a large study: about { battles }, which can take hours. { cli-stop-or-shrink }
cli-long-wait = this is a large study: about { $time } to go. { cli-stop-or-shrink }
cli-stop-or-shrink = Ctrl-C stops it; ask for fewer --battles, a coarser --precision or fewer variants.
cli-report-at = Report: { $page }
cli-would-replace = the report would replace { $file }, which is your own or has been edited
cli-would-replace-help = give --out another folder, or move that file away
cli-other-study = { $folder } holds the report of another study, made by `balazos { $command }`
cli-other-study-help = give --out another folder, such as { $example }
cli-not-a-folder = { $path } is not a folder
cli-cannot-report = cannot write the report to { $folder }: { $cause }
cli-unfit-folder-help = give --out another folder, or use --no-report
cli-failed-save-help = close any program that has its files open, make room, or give --out another folder
cli-in-the-way = { $file } is in the way
cli-cannot-replace = { $file } cannot be replaced, so nothing was changed: { $cause }
cli-unexpected-rate = the first side won { $rate } of battles, outside the expected { $low } to { $high }

## `new`

cli-new-sheet = Troops
cli-new-unsaved = To save this, name a file: balazos new my-battle.toml
cli-new-written = Wrote { $file }. Edit it, then try: balazos check "{ $file }"
cli-new-wrong-kind = cannot write this as a .{ $extension } file
cli-new-wrong-kind-help = a scenario is .toml and a roster is .xlsx or .csv, which a spreadsheet can then save as .ods
cli-new-exists = { $file } already exists, and is left as it is
cli-new-exists-help = choose another name
cli-new-cannot-write = cannot write { $file }: { $cause }

## `bench`

cli-bench-debug = this is a debug build, which is far slower; build with --release
cli-bench-measuring = Measuring. Leave the machine idle for a few seconds.
cli-bench-one-thread = On one thread
cli-bench-adjusted = A win rate to ±{ $margin }, adjusted
cli-bench-counted = A win rate to ±{ $margin }, counted
cli-bench-battles-a-second = Battles a second
cli-bench-activations-a-second = Activations a second
cli-bench-battle = One battle
cli-bench-floor = Dice floor (300 dice)
cli-bench-floors = One battle, in dice floors
cli-bench-set-up = Set-up of { $count } { $count ->
    [one] layout
   *[other] layouts
}
cli-bench-set-up-time = { $time } ms, as long as { battles }
cli-bench-whole-runs = Whole runs, set-up included
cli-bench-threads = Threads
cli-bench-speedup = Times one thread
