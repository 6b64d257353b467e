odds = Odds
odds-battles = { $battles ->
    [one] 1 battle
   *[other] { $battles } battles
}{ $state ->
    [running] {" "}so far
    [stopped] , stopped early
   *[done] {""}
}
odds-draws = { $draws } drawn
odds-none = No battle has been fought.
odds-mistake = No odds: { $mistake }
pin = Pin these odds
pin-again = Pin these instead
pin-about = Keep these odds in view, and see what each change does to them.
pin-remove = Unpin
pinned-waiting = Pinned at { $was }: { $first } against { $second }
pinned-change = { $call ->
    [up] Up from { $was } to { $now }.
    [down] Down from { $was } to { $now }.
   *[unclear] From { $was } to { $now }, which may be luck.
} Pinned: { $first } against { $second }

questions-more = More questions…
ask = Ask
question-run = Who wins?
about-run = The odds, the losses, and how long it takes.
question-even = How many make it even?
about-even = Finds the count that makes a fair fight, or gives the chance of winning that you want.
question-replay = Watch a battle
about-replay = One battle on its map, die by die. It is another each time.
question-tactics = Does it survive good play?
about-tactics = Fights the match again with each side's best tactics, and with skilled play.
question-value = What is each attribute worth?
about-value = Gives one troop a step more of each attribute, and each piece of gear, in turn.
question-tune = Which small change makes it fair?
about-tune = Looks for the fewest changes to one troop that make a fair fight.
question-sweep = How do the odds move?
about-sweep = The odds with fewer or more figures, other terrain, or more time.
question-odds = The odds of one attack
about-odds = The exact chances of one shot, charge or blow, with no dice rolled.
question-handout = Print the scenario
about-handout = A handout for the table: the mission, the map, the forces and their rules.
question-campaign = How far does a band get?
about-campaign = Plays a whole campaign many times. Open one under Your troops to change it.
question-any = Something else
about-any = Any command of the Balazos program.
question-price = What should they cost?
about-price = Prices your troops on the scale of the built-in ones, from battles between mixed armies.
question-factions = Are the factions balanced?
about-factions = Finds each faction's best list, and sets them against each other.
question-army = Best list
about-army = Searches for the strongest legal army for the points.
question-matrix = Who beats whom?
about-matrix = Sets every troop against every other, for equal points.
question-print = Print
about-print = The pages of a supplement: profiles, costs, options and rules.
about-match = { $name } ({ $first } against { $second })
about-built-in = the built-in troops of { $game }

obstacle-expert = Expert play is too slow for this question. Set the level of play to Skilled.
obstacle-nothing-to-vary = This match has a drawn map and set places for all its figures, so there is nothing to vary.
obstacle-own-profiles = This needs a troop on each side that has no attributes or rules of its own in this match.
obstacle-factions = This needs two factions or more. Give each of your troops a faction, or open an example.

option-battles = Battles
option-level = Level of play
option-level-skilled = Skilled (takes minutes)
option-care = Care
care-quick = Quick
care-full = Full, and slower
option-count = Count to find
option-row = { $count } × { $name } ({ $side })
option-target = % of wins for { $side }
option-target-fair = even
option-troop = Troop
option-troop-of = { $name } ({ $side })
option-show = Show
replay-typical = A typical one
replay-win = A win for { $side }
replay-draw = A draw
replay-watch = Watch
option-setting = What to vary
sweep-count = The count of { $row }
option-attacker = One of these
option-defender = Against one of these
option-campaign = Campaign
option-price = Price
price-troops = Every troop
price-missing = Those with no cost
price-gear = Troops and options
option-table = Table
option-table-usual = The usual one
option-table-match = That of { $name }
option-points = Points
option-points-usual = usual
option-faction = Faction
option-faction-any = Any
option-against = Against
against-strongest = The strongest lists
against-random = Random armies
any-command = Command
any-files = The match in view is called { $file }, and your files go by their own names.
any-unclosed = A quotation mark is not closed.
any-help = What this command takes

answer = Answer
answer-outdated = This answer is for { $about }, before your latest changes. Ask again to bring it up to date.
answer-other-language = Ask again to have this answer in English.
answer-stopped = It was stopped before there was anything to report.
answer-command = The same with the Balazos program
progress = Progress
progress-setting-up = Setting up the table…
progress-battles = { $fought } of { $expected } battles.
left-seconds = About { $seconds } seconds left.
left-minutes = About { $minutes } minutes left.
left-hours = About { $hours } hours left.
stop = Stop
stop-now = Stop with no report
report = Report
report-save = Save this report

count-take = Take { $count } × { $name }
count-taken = The match now has { $count } × { $name } in place of { $old }.
costs-use = Use these costs
costs-used = These costs are now in { $files }.
costs-unchanged = Your troops already have these costs.
list = List
list-field = Field it as side { $number }
list-fielded = The list is now side { $number } of { $name }.
print-prepare = Make the pages
print = Print these pages
