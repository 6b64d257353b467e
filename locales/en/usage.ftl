## Mistakes in a command's words.

usage-no-command = a command is needed
usage-unknown-command = there is no command called "{ $word }"
usage-unexpected = "{ $word }" is not expected here
usage-missing = { $arguments } must be given
    .page = something that this question needs is missing: { $arguments }
usage-no-value = { $argument } needs a value
usage-bad-value = "{ $value }" will not do for { $argument }
usage-repeated = { $argument } can be given only once
usage-conflict = { $argument } cannot be used with { $others }
usage-not-unicode = one of the words is not Unicode text
usage-unreadable = the command cannot be read
usage-did-you-mean = did you mean { $names }?
usage-choose = write { $values }
usage-see-help = see `{ $command } --help`
    .page = look over the question's settings

## What a value must be.

usage-whole-number = write a whole number, with no sign or separators
usage-between = write a whole number from { $low } to { $high }
usage-count = write a whole number, such as 250000, 250k, 1M or 1e6
usage-battles = a run has from 1 to { $most } battles
usage-range = write a range, such as 45%..55%
usage-empty-range = the range is empty: put the lower end first
usage-percentage = write a percentage from 0% to 100%, such as 65%
usage-percent-sign = add the % sign: { $number }%
usage-precision = a precision is from 0.001% to 25%, such as 0.1%
usage-points = write a number of points, such as 160
usage-anchor = write a troop and its cost, such as marine=20
usage-path-not-unicode = the path { $path } is not Unicode
usage-no-built-in = there is no built-in called "{ $name }"
usage-no-adjusted = `{ $command }` has no adjusted estimate
usage-no-adjusted-help = leave out --estimate
    .page = count the wins instead
usage-whole-campaign = a campaign's handout has all who fight in it
usage-whole-campaign-help = leave out --only, --without and --no-printed
    .page = choose no troops
usage-no-expert = expert play is too slow for this study
usage-no-expert-help = use --play skilled; only `run`, `compare`, `even` and `replay` take expert play
    .page = choose skilled play
