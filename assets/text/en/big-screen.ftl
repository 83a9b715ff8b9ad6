## The big screen

big-screen = Big screen
big-close = Close the big screen (Esc)
big-join-at = Open Parlor, or join at
big-join-locked = With the password, join at
big-enter-heading = Come and play
big-enter-how = Open Parlor on this network and click “{ $title }”.
big-enter-address = Not in your list? Join by address:
big-enter-password = Ask the organiser for the password.
big-entered = Entered so far: { $count }
big-stage = stage { $stage } of { $count }
big-up-next = Up next: { $stage }
big-next-stage-in = Next stage in
big-no-pairings = The next tables are not known yet.
big-final-standings = final standings
big-table = Table { $number }
big-table-over = Table { $number } has finished
big-next-in-line = Next: { $name }
big-then = then { $names }
big-room-lost = The room cannot be reached just now. Trying again…

## The bracket

bracket-final = Final
bracket-semi-finals = Semi-finals
bracket-quarter-finals = Quarter-finals
bracket-stage = Stage { $stage }
bracket-bye = bye

## Past tournaments

history-tournaments = Tournaments
history-all-tournaments = Show all { $count }
history-place-of = { $place } of { $count }
history-not-entered = You did not play
history-results = Results
history-corrected = corrected by the organiser
history-your-games = YOUR GAMES
history-no-games = You played no game in this tournament.
history-export = Export as CSV
dialog-spreadsheets = Spreadsheets
