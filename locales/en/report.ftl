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
