## `tune`: the change to a troop that gives the odds wanted.

tune-title = { $name }: tuning { $troop } for { $goal }
tune-no-need = No change is needed: there are already { $wins } wins for { $side }.
tune-maybe-no-need = It may need no change: there are already { $wins } wins for { $side }.
tune-found = For { $goal }, make this change to { $troop }: { $changes }.
tune-promising = For { $goal }, try this change to { $troop }: { $changes }.
tune-not-found = Nothing within { $most } { $most ->
    [one] edit
   *[other] edits
} to { $troop } was found to give { $goal }. The nearest is: { $changes }.
tune-idle = None of the edits allowed made any difference.
tune-effect = It takes wins for { $side } from { $before } to { $after }.
tune-next-battles = More battles would tell whether that is near enough.
tune-next-more = Allow more with --max-changes or --tolerance, or change the numbers with “balazos even”.
    .page = Allow more edits, or ask how many figures make it even.

tune-tolerance = “On target” is within { $tolerance } percentage points. The smallest changes that were found to get there come first.
tune-rough = the intervals are wider than the tolerance, so a change may be on target by luck. Ask for more --battles.
    .page = the intervals are wider than the tolerance, so a change may be on target by luck. Ask for more battles.
tune-method = Every single edit is screened, and then the combinations that should come nearest: { $count } in all. The best of many noisy trials is flattered, so only the shortlist is shown, fought again on fresh dice. An edit is one step of an attribute within the book's range, or one piece of gear.
tune-paste-troop = { $changes }: paste into the scenario, or copy to the troop's row of your roster
tune-paste-side = { $changes }: paste into the scenario in place of side { $side }

tune-edits = Edits
tune-on-target = on target
tune-just-on-target = just on target
tune-just-misses = just misses
tune-misses = misses
tune-chart = Changes to { $troop } that aim at { $goal }
tune-chart-caption = The shortlist on fresh dice, with 95% intervals.
tune-chart-target = target

tune-bad-changes = --max-changes must be from 1 to { $most }
    .page = the number of edits must be from 1 to { $most }
tune-bad-tolerance = --tolerance must be from 0.001% to 25%
    .page = the tolerance must be from 0.001% to 25%
tune-bad-only = --only `{ $word }` is nothing that this troop can change
    .page = `{ $word }` is nothing that this troop can change
tune-bad-only-help = name `attributes`, `gear`, a piece of gear, or some of { $keys }; `traits` needs --traits in a match that has none
    .page = name `attributes`, `gear`, a piece of gear, or some of { $keys }
tune-unwritable = the tuned scenario could not be written as TOML
