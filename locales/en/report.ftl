## What every report has, in the terminal, the page and the summary.

report-partial = PARTIAL: interrupted after { $count } { $count ->
    [one] battle
   *[other] battles
}.
report-effort = { $count } { $count ->
    [one] battle
   *[other] battles
}, seed { $seed }{ $adjusted ->
    [yes] , adjusted for luck.
   *[no] .
}
report-details = How this was measured
report-details-hint = Add --details to see how this was measured.
    .page = The report says how this was measured.
report-warning = Warning:
report-results = Results
report-interval = (95% interval)
report-flag = { $flag ->
    [yes] yes
   *[no] no
}
report-more-rows = … and { $count } more { $count ->
    [one] row
   *[other] rows
} in { $file }.csv
report-download = Download:
report-rerun = “balazos rerun study.toml” gives the same numbers again.
    .page = The file study.toml holds the question, so that it can be asked again.
report-back = Back to the report
report-scroll = Scroll sideways for the rest of the table.
report-heat-axes = { $scale }. Down: { $down }. Across: { $across }. Scroll sideways for more columns.
report-range = { $low } to { $high }
report-out-of = of
report-too-large = { $name } (too large for this page: it is in the report's folder)
    .page = { $name } (too large for this page)
report-credit = Simulated with balazos { $version }, an unofficial tool. Intervals are 95%.
report-print-hint = To put this on paper or in a PDF, print it from the browser (Ctrl+P).

## Its files.

report-cannot-write = cannot write { $file }.csv: { $error }
report-cannot-draw = cannot draw a chart: { $error }
report-cannot-record = cannot record the study: { $error }
report-newer-format = { $origin } has format { $format }, and this release reads up to format { $most }
report-newer-format-help = install a newer Balazos
report-not-a-record = { $origin } is not the record of a study: { $error }
report-not-a-record-help = give a folder that Balazos wrote, with its study.toml as it was left

## Plots.

plot-within-noise = within noise
plot-first-bars = The first { $shown } of { $count } are shown.
plot-binned = { $axis }, { $width } to a bar
plot-open-ended = { $axis } (last bar: { $from } or more)
plot-undrawn-letters = Some letters are missing or out of order in this picture. Open { $svg } to read them.

## The key of a map.

map-solid = solid
map-obstacle = obstacle
map-rough = rough
map-pit = pit
map-exit = exit
map-marker = marker
map-near-marker = near enough to it
map-zone = zone of { $side }
