tournament-default-title = { $name }'s tournament
tournament-format-swiss = Swiss
tournament-format-round-robin = Round robin
tournament-format-knockout = Knockout
tournament-games-night = Games night
tournament-has-bye = { $name } has a bye
tournament-has-forfeited = { $name } (forfeit)
tournament-unfinished = Not seen to its end
tournament-paused = The tournament is paused. The clocks stand still.
tournament-unpaused = The tournament goes on.
tournament-corrected = The organiser has set a result of stage { $stage }: { $result }
tournament-organiser-changed = { $name } organises the tournament now.
tournament-organiser-lost = Looking for { $name }, who organises the tournament. No result is lost.
tournament-alone = No entrant can be reached. Check your network; nobody forfeits meanwhile.
tournament-called-off = The organiser has called the tournament off.

tie-breaks = Level on points? These decide, in order: { $list }.
tie-breaks-knockout = A tie is played off, up to three times. After that the earlier entrant goes through.
tie-break-opponents-points = your opponents' points
tie-break-sonneborn-berger = the points of those you beat
tie-break-head-to-head = head to head
tie-break-wins = wins

tournament-not-found = That tournament is not on the network.
tournament-ambiguous = Several tournaments have that title. Use one of their addresses: { $addresses }
tournament-blocked = The tournament was found but cannot be reached. Its organiser may have just quit, or their firewall must allow UDP port { $port }.
tournament-refused-no-tournament = Parlor is running there, but is not hosting a tournament.
tournament-refused-full = The tournament is full: it takes { $most } entrants. You can still watch it.
tournament-refused-too-many-watchers = The tournament has no room for more spectators.
tournament-refused-wrong-password = That is not this tournament's password.
tournament-refused-too-many-tries = Too many wrong passwords. Wait a few seconds.
tournament-refused-must-update = This tournament uses a game or a rule that your Parlor lacks. You must update.
tournament-refused-already-entered = You are in this tournament already, from another app.
tournament-refused-entry-closed = It is too late to enter this tournament, so you are watching.
tournament-refused-removed = The organiser has taken you off the list. You can still watch.
tournament-refused-organiser-only = Only the organiser can do that.
tournament-refused-too-few-entrants = A stage needs at least two entrants who are playing.
tournament-refused-no-sitting-out = Nobody can sit a stage of a knockout out.
tournament-refused-bad-result = Each player needs a place, and a knockout cannot end in a tie.
tournament-refused-already-advanced = That would change who went through, and the next stage has begun.
tournament-refused-too-late = The tournament has moved on since then.
tournament-refused-too-fast = That was too many changes at once.
tournament-refused-no-organiser = The organiser cannot be reached just now.
tournament-refused-malformed = The tournament cannot be read. It may be damaged, or need a newer Parlor.

cli-nothing-found = No rooms or tournaments found.
cli-no-tournaments = This profile has been in no tournament yet.
cli-tournament = { $title }: a tournament organised by { $name }, { $entrants } entered, at { $address }
cli-tournament-joined = In the tournament { $title }, organised by { $name }.
cli-tournament-entrant =
    { $status ->
        [sitting-out] { $name } sits the next stage out.
        [withdrawn] { $name } has withdrawn.
       *[playing] { $name } is playing.
    }
cli-tournament-stage = Stage { $stage }: { $game }
cli-tournament-standings = Standings after stage { $stage }:
cli-tournament-finished = The tournament is over. Final standings:
cli-tournament-announced = From the organiser: { $text }
cli-tournament-needs-password = This tournament has a password. Give it with --password.
cli-tournament-no-rounds = --rounds is for a room. In a tournament, --stages sets the stages and --match the rounds at each table.
cli-tournament-too-many-games = A tournament has at most { $most } games.
cli-tournament-not-in-history = This profile's history has no tournament called { $title }.
