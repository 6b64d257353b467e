## A study's record, and `rerun`.

saved-cannot-record = cannot record the options: { $cause }
saved-missing = cannot read { $file }: there is no such file
saved-unreadable = cannot read { $file }: { $cause }
saved-not-a-record = cannot read { $file }: it is not a study's record
saved-give-folder = give the folder of a report, such as one under reports/
    .page = open the study.toml of a report
saved-bad-option = { $file }, under [study.options]: { $cause }
saved-damaged-help = put its [study] table back as it was written
saved-other-engine = { $file } was fought by engine { $then } (balazos { $version }) and this is engine { $now }, so the same seed may give other numbers
saved-unknown-command = { $file } records the command "{ $command }", which this release cannot repeat
saved-unknown-command-help = install a newer balazos
    .page = use a newer copy of this page
saved-same = The numbers are the same as in the saved study.
saved-changes = Before and after
saved-changes-of = Before and after { $settings }
saved-result = Result
saved-before = Before
saved-after = After
saved-beyond-noise = Beyond noise
saved-nothing-common = No result is common to this study and the saved one.
saved-nothing-moved = Nothing has moved beyond noise since the saved study.
saved-moved = Since the saved study, { $moved } of { $count } { $count ->
    [one] result
   *[other] results
} moved beyond noise.
saved-method = The change in a rate is in percentage points. Its interval treats the two studies as independent, which errs on the wide side; "balazos compare" pairs them battle by battle.
    .page = The change in a rate is in percentage points. Its interval treats the two studies as independent, which errs on the wide side.
