## The answer.

campaign-battle = battle { $number } ({ $name })
campaign-won = { $band }: { $won } of campaigns are won, with the leader alive.
campaign-never-ends = The leader never died. For a harder campaign, add enemies.
campaign-one-battle = The leader dies in { $share }. To ease it, take enemies away.
campaign-ends-at = The leader falls most often in { $battle }, which ends { $share } of them. To change the difficulty, start with that battle's enemy.
campaign-ends-at-two = The leader falls about as often in { $battle }, { $share }, as in { $other }, { $other_share }. To change the difficulty, start with those enemies.
campaign-ends-anywhere = No one battle clearly ends it most often. To change the difficulty, change the band.
campaign-completed = The leader lives through { $battles ->
    [1] the battle
    [2] both battles
   *[other] all { $battles } battles
} in { $rate } of campaigns, whoever wins the last.
campaign-average = In an average campaign the band fights { $fights } battles, wins { $wins } and buries { $deaths } of its own.
campaign-drawn = { $rate } of the time in { $battle }
campaign-many-draws = draws are common, and the band goes on after one: { $battles }. Look for troops that cannot move or hit, orders to hold, a wall between the sides or too few turns

## Method.

campaign-method-ending = A campaign ends when its leader dies, in the battle or of its wounds. A battle that is lost or drawn with the leader alive does not end it. It is won if the leader lives through it and the band wins its last battle. Won, Deaths and Risk are of the campaigns that reached that battle; Ends here and Still going are of all campaigns.
campaign-method-samples = { $count } { $count ->
    [one] campaign was
   *[other] campaigns were
} played, each one sample. The range beside a number is its 95% interval. On generated terrain it holds for these very layouts; other layouts show how much they matter.
campaign-method-band = Each of the first band dies, is still alive when the leader dies, or sees the end. A dead character's place goes to a fresh one of the same starting profile. Deaths counts all who die in that place. The attributes are the means of whoever holds it at the end of a completed campaign.
campaign-method-no-growth = In 60.000 Balazos attributes never grow.

## Tables.

campaign-campaigns-won = Campaigns won
campaign-campaigns-completed = Campaigns completed
campaign-battles-survived = Battles survived
campaign-battles-won = Battles won
campaign-deaths = Deaths
campaign-scenarios = The scenarios
campaign-scenario = Scenario
campaign-allies = Allies
campaign-table = Table
campaign-profile = Profile
campaign-by-battle = Battle by battle; Risk, Won and Deaths are of the campaigns that get there
campaign-campaigns = Campaigns
campaign-fought = Fought
campaign-still-going = Still going
campaign-ends-here = Ends here
campaign-risk = Risk
campaign-battle-won = Won
campaign-battle-drawn = Drawn
campaign-start = M{ $movement } Sh{ $shooting } Sv{ $save }
campaign-band = { $grows ->
    [yes] What becomes of the first band, and the attributes that complete a campaign
   *[no] What becomes of the first band
}
campaign-deaths-in-place = Deaths, with replacements
campaign-alive-if-completed = Alive, if completed
campaign-dies = Dies
campaign-outlives-leader = Outlives the leader
campaign-sees-the-end = Sees the end
campaign-starts-as = Starts as
campaign-totals = Totals of a campaign
campaign-growth = Growth
campaign-battles-fought = Battles fought
campaign-who = Who
campaign-attribute = Attribute
campaign-mean = Mean

## Charts.

campaign-survival-title = { $won } of campaigns are won, and the leader lives through { $completed }
campaign-survival-caption = The share of { $count } campaigns whose leader is still alive after each battle, with its 95% band.
campaign-campaigns-going = Campaigns still going
campaign-leader-alive = Leader alive
campaign-bar-risk = (risk { $risk })
campaign-endings-caption = Where the leader dies, with 95% intervals. The risk is the chance of dying there for a leader who gets that far.
campaign-endings-shown = These are the { $count } battles that end most campaigns.
campaign-endings-title = Which battle ends the campaign
campaign-share-of-all = Share of all campaigns
campaign-mean-of = mean { $mean }
campaign-totals-title = Victories, and what they cost
campaign-totals-caption = Over all campaigns, completed or not. Deaths are of player characters, the leader and replacements included.
campaign-deaths-in-band = Deaths in the band
campaign-growth-title = { $is_leader ->
    [yes] How the leader grows
   *[no] How the rest of the band grows
}
campaign-growth-caption = { $is_leader ->
    [yes] The leader's mean attributes
   *[no] The mean attributes of the other characters, fresh replacements included,
} in the campaigns still going after each battle, with 95% bands.
