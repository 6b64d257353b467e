## Campaign files.

input-one-game-help = a campaign plays one game, which `rules` names at the top of its file
input-arena-campaign = Ludi Gladiatorum has no campaigns
input-arena-campaign-help = they belong to 6 Balazos and 60.000 Balazos
input-chapter-not-scenario = { $file } is not a scenario
input-chapter-not-scenario-help = a scenario has two [[side]] tables; troops alone go under include
input-chapter-other-game = { $file } is for { $game }
input-set-side-help = write, say, band.play, band.doctrine or scenario.2.enemy.cultist.count
input-set-battles-help = `campaigns` is how many times it is played
input-set-file-help = name the scenario's file in the campaign itself
input-not-in-campaign = this cannot be set in a campaign
input-no-enemy = this scenario has no enemy
input-no-enemy-help = add a line like enemy = "5 good", or name a scenario with file = "..."
input-band-is-player = the band is always the player side
input-band-is-player-help = leave this key out
input-the-band = The band
input-band-cells = this scenario has { $cells } { $cells ->
    [one] cell
   *[other] cells
} for a band of { $placed }
input-band-cells-help = in the campaign's [[scenario]], give `at` a cell for each player character, or at = [] to deploy in the zone
input-not-campaign = this is not a campaign
input-not-campaign-help = a campaign has a [band] and some [[scenario]] tables, which may name scenario files; `balazos list campaigns` shows some to copy with `balazos new FILE --from NAME`
    .page = a campaign has a [band] and some [[scenario]] tables; start from a built-in one
input-campaign-player = --player has no use in a campaign
    .page = a campaign has no choice of player side
input-campaign-player-help = leave it out: the band is always the player side
input-no-band = this campaign has no band
input-no-band-help = add a [band] table, with a line like force = "4 good"
input-own-tables = each scenario on its own table
input-campaign-mission = homebrew mission in { $scenario }: { $terms }
input-scenario-brackets = start each battle with [[scenario]], in double brackets
input-no-scenarios = this campaign has no scenarios
input-too-many-battles = this campaign has more battles than the limit of { $limit }
input-same-everywhere = { $key } is the same in every scenario
input-same-everywhere-help = start the PATH with { $key }
input-scenario-path-help = write, say, scenario.2.enemy or scenario.2.table.terrain
input-scenario-number = the scenario's number
input-no-such-scenario = there is no scenario { $name }
input-several-scenarios = several scenarios are called { $name }
input-give-number = give its number
input-or-number = { $remedy } (its number will do too)
input-band-too-large = the band has more player characters than the limit of { $limit }
input-two-games = this scenario is for { $own }, and the first for { $other }
input-band-differs = the band is not the same here as in the first scenario
input-band-differs-help = a scenario changes a troop that the band is made of: make that change at the top of the campaign, or give the enemy's troop another name
