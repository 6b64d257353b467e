## `sweep`: how the odds move with a setting.

sweep-title = { $name }: the odds by { $settings }
sweep-context = { $context } (with { $settings }; it varies with the sweep)
sweep-flat = Wins for { $side } stay at { $wins }.
sweep-unclear = Wins for { $side } lie between { $worst } and { $best }, with no clear difference.
sweep-range = Wins for { $side } go from { $worst } to { $best }.
sweep-ends = Wins for { $side } were lowest with { $low }, and highest with { $high }.
sweep-between = between { $low } and { $high }
sweep-flips = The favourite changes with { $setting } { $ranges }.
sweep-idle = no battle went differently at any value. Check that the setting applies to these forces.
sweep-many-layouts = this is a large study: it sets up { $layouts } layouts, which can take hours. Ctrl-C stops it; vary fewer values, or lower table.layouts.
    .page = this is a large study: it sets up { $layouts } layouts, which can take hours. Vary fewer values, or use fewer layouts.

sweep-step = From the row above
sweep-fairest = The fairest fights by { $setting }, with the odds for { $side }
sweep-chart = The odds by { $setting }
sweep-chart-caption = Each side's wins over all battles, with 95% bands.
sweep-map = Wins for { $side }, by two settings
sweep-map-caption = Wins over all battles. The line is where they pass 50%.

sweep-twice = `{ $path }` is varied twice
sweep-twice-help = give all its values in one --vary, as in 1,2,5..8
    .page = give all its values together, as in 1,2,5..8
sweep-too-large = this sweep is too large: { $count } combinations, and the limit is { $limit }
sweep-too-many-values = this sweep is too large: `{ $text }` has more than { $limit } values
sweep-too-large-help = narrow a range, or give it a step, as in 10..100:5
sweep-bad-count = a sweep varies one or two settings
sweep-bad-count-help = give --vary once for a curve or twice for a heat map, and fix the rest with --set
    .page = vary one for a curve, or two for a heat map
sweep-no-values = `{ $text }` gives no values
sweep-bad-range = `{ $item }` is not a range of whole numbers
sweep-forms = write PATH=10..30, PATH=10..30:5 (in steps of 5) or PATH=a,b,c
    .page = write 10..30, 10..30:5 (in steps of 5) or a,b,c
sweep-empty-range = the range `{ $item }` is empty
sweep-empty-range-help = put the lower end first: { $range }
