## Standings

standings-points = Points
standings-opponents-points = Opp.
standings-sonneborn-berger = Beaten
standings-head-to-head = Direct
standings-wins = Wins
standings-withdrawn = withdrawn
standings-scoring = A table gives up to 1 point: the share of your opponents that you beat. A tie counts as half.

## The first screen

entry-enter = Enter
entry-entered = { $count } entered
entry-organising = Organising a tournament
entry-taking-part = In a tournament
entry-saved = Unfinished tournament: { $title }
entry-password-heading = This tournament has a password
entry-password-hint = Ask its organiser.
entry-nothing-there = Parlor is running there, but is hosting neither a room nor a tournament.

## Setting a tournament up

setup-heading = Host a tournament
setup-create = Create the tournament
setup-options = More options
setup-play = I play too
setup-only-organise = I only organise
setup-one-game = One game
setup-night-hint = Click the games in the order of play. Each takes a stage.
setup-last-game = Add another game before you take this one out.
setup-about-swiss = Everyone plays every stage, against those with a close score. Good for any crowd.
setup-about-round-robin = Everyone meets everyone. The fairest, and the longest.
setup-about-knockout = Winners go through and the others watch, up to one final.
setup-stages = Stages
setup-stages-hint = A stage is one set of tables, played at the same time.
setup-stages-usual = As many as needed
setup-rounds = Rounds at each table
setup-rounds-hint = Their scores add up. Tron is played to its target instead.
setup-table-size = People at a table
setup-table-size-hint = At most, and as far as each game allows.
setup-bots = Bots fill short tables
setup-bots-hint = They take the empty seats, and do not rank.
setup-password-hint = Needed to enter and to watch.
setup-estimate = About { $time } for { $count } players
setup-stage-count = { $count ->
    [one] { $count } stage
   *[other] { $count } stages
}
rough-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
rough-hours = { $hours } hours
rough-hours-minutes = { $hours } h { $minutes } min

## The hall

hall-programme = PROGRAMME
hall-rounds = { $count } rounds at each table
hall-table-size = Tables of up to { $count }
hall-stage = Stage { $stage }
hall-stage-of = Stage { $stage } of { $stages }
hall-time-left = about { $time } left
hall-table = Table { $number }
hall-table-bye = Bye
hall-watch = Watch
hall-bracket = Bracket
hall-standings = Standings
hall-tag-organiser = organiser
hall-tag-sits-out = sits the next stage out
hall-tag-corrected = set by the organiser
hall-tag-unfinished = not finished
hall-winner = { $name } wins the tournament
hall-you-win = You win the tournament!

## What happens next

hall-awaits-entrants = Waiting for entrants
hall-entered-count = { $count } have entered
hall-start-hint = It is on everyone's first screen. Start when they are all here.
hall-you-are-in = You are in
hall-you-watch = You are watching
hall-awaits-start = { $name } starts it, and the players are then called to their tables.
hall-starts-at = It starts once { $count } have entered.
hall-stage-on = Stage { $stage } is being played
hall-stage-over = Stage { $stage } is over
hall-you-withdrew = You have withdrawn
hall-you-are-out = You are knocked out
hall-you-sit-out = You sit the next stage out
hall-next-bye = Next you are likely to have a bye
hall-next-opponents = Likely next: { $names }
hall-bye = You have a bye, which gives a full point
hall-no-table = You have no table in this stage
hall-finding-table = Taking you to your table…
hall-your-turn = It is your turn
hall-your-table-is-on = Your table is playing
hall-next-stage-in = Stage { $stage }, { $game }, in { $seconds } s
hall-next-stage-waits = The next stage is on hold
hall-tables-left = { $count ->
    [one] { $count } table is still playing
   *[other] { $count } tables are still playing
}
hall-your-place = you are no. { $place } of { $count }
hall-back-to-table = Back to my table
hall-sit-out = Sit a stage out
hall-sit-in = Play the next stage
hall-withdraw = Withdraw
hall-take-over = Take over
hall-confirm-take-over = Take the tournament over?
hall-take-over-hint = Do so only if { $name } is gone for good, and let one of you do it. You keep every result, and go on playing.
hall-take-over-yes = Yes, take over

## The organiser

hall-start-now = Start it now
hall-pause = Pause
hall-go-on = Go on
hall-announce = Announce
hall-announce-hint = It shows in the hall and at every table.
hall-announce-example = Pizza after this stage
hall-announce-yes = Tell everyone
hall-take-down = Take the last one down
hall-remove = Remove an entrant
hall-remove-hint = They forfeit any table in progress and are not paired again. Their results stay.
hall-remove-early-hint = They are taken off the list, and can still watch.
hall-correct = Change
hall-decide = Decide
hall-correct-hint = Choose the result. Everyone will see that you have set it.
hall-decide-hint = This table is still playing. A result from you ends it at once, and everyone will see that you have set it.
hall-correct-yes = Set the result
hall-end = End early
hall-confirm-end = End the tournament now?
hall-end-hint = The standings become final as they are. Tables in progress stop, and do not count.
hall-end-yes = End the tournament

## Leaving

hall-confirm-leave = Leave the tournament?
hall-leave-yes = Leave the tournament
hall-confirm-withdraw = Withdraw, and stay to watch?
hall-withdraw-yes = Yes, withdraw
hall-leave-forfeits = You forfeit the table that you are playing.
hall-leave-unlisted = You are taken off the list of entrants.
hall-leave-may-return = You are not paired again, unless you come back and enter while stages are left. Your results stay.
hall-leave-for-good = You will not play in it again. Your results stay.
hall-leave-calls-off = It has not started, so it is called off for everyone.
hall-leave-organiser = No further stage is paired until an entrant takes over, or you resume it from the first screen. No result is lost.
hall-leave-untold = Not everyone has the final standings yet. That takes a few seconds at most.

## At a table

table-heading = AT THIS TABLE
table-standings = Standings
table-standings-in = Standings in { $seconds } s
table-back = ‹ Standings
table-you-meet = You play { $names }
table-starts-in = Starting in { $seconds } s
table-starts-soon = About to start
table-held = On hold
table-awaits = Waiting for { $name }, who forfeits in { $seconds } s
table-wait = The clocks are stopped. In { $time } the table goes on, and whoever is still missing forfeits.
table-tag-away = forfeits in { $seconds } s
table-tag-forfeit = forfeit
table-log-forfeit = { $name } has not come back in time
table-play-off = play-off
table-play-off-called = A tie! A play-off decides who goes through.
table-play-off-in = Tied. The play-off starts in { $seconds } s
table-you-won = You have won your table
table-you-lost = You have lost this one
table-you-placed = You came { $place } at your table
table-you-forfeited = You have forfeited this table
table-walkover = You win by forfeit
table-winner = { $name } wins the table
table-shared = The table ends level
table-void = Nobody has played, so the table gives no points
