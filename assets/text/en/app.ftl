app-name = Parlor
default-title = { $name }'s table
close = Close
cancel = Cancel
copy = Copy
copied = Copied
level-easy = easy
level-normal = normal
level-hard = hard
value-off = Off
value-on = On
value-yes = Yes
value-no = No
value-clock = { $minutes } min + { $seconds } s
house-rules = house rules
rule-timer = Turn timer
rule-timer-15 = 15 s
rule-timer-30 = 30 s
rule-timer-60 = 60 s
place = { $place ->
    [1] { $place }st
    [2] { $place }nd
    [3] { $place }rd
   *[other] { $place }th
}

## Home

your-name-hint = Click to change your name
rooms-heading = Rooms on your network
rooms-empty = No rooms yet
rooms-empty-hint = When a friend on this network hosts a game, it appears here by itself. Or host one below: bots can fill the empty seats.
host-heading = Host a room
game-players = { $max ->
    [2] 2 players
   *[other] 2–{ $max } players
}
room-seats = { $players } of { $seats } seats
room-playing = playing
room-locked = password
room-host-must-update = { $name } must update Parlor
room-you-must-update = You must update Parlor to join
join = Join
nearby-heading = NEARBY
nearby-empty = Nobody else has Parlor open on this network yet.
nearby-free = Free
nearby-busy = In a room
nearby-hosting = Hosting { $game }
nearby-playing = Playing { $game }
nearby-watching = Watching { $game }
address-heading = Join by address
address-hint = The host's room screen shows its address.
address-placeholder = 192.168.1.20
address-invalid = That is not an address. It looks like 192.168.1.20 or 192.168.1.20:47474.
password-heading = This room has a password
password-hint = Ask its host.
password-placeholder = Password
joining = Joining…

## Being turned away

join-not-found = That room is not on the network.
join-no-answer = Nothing answered at { $address }. Check the address, and that you are both on the same network.
join-blocked = The room was found but cannot be reached. Its host may have just quit, or their firewall must allow UDP port { $port }.
join-host-must-update = The host has an older Parlor and must update.
rejected-no-room = Parlor is running there, but is not hosting a room.
rejected-full = The room is full.
rejected-wrong-password = That is not this room's password.
rejected-kicked = The host has removed you from this room.
rejected-unknown-game = This room uses a game or a rule that your Parlor lacks. You must update.
rejected-replaced = You have joined this room from somewhere else.
rejected-closed = The host has closed the room.
rejected-malformed = You and the host could not understand each other, so the link was closed.
rejected-adjourned = The host has saved the game for another day. Resume it from this screen.
rejected-too-many-tries = Too many wrong passwords. Wait a few seconds.
warning-newer = { $path } was written by a newer Parlor. It is left as it is, and games will not be saved.
no-discovery = Rooms cannot be found on this network ({ $cause }). You can still join by address.
warning-set-aside = A damaged file in your profile was kept as { $path }, and a new one was made.
warning-bad-rule = { $path }, line { $line }: { $cause }. That setting is ignored.
warning-not-saved = { $path } could not be saved: { $cause }

## The room

leave = ‹ Leave
rules = Rules
resign = Resign
ping = { $ms } ms
round-number = round { $number }
rules-heading = Rules
your-colour = Your colour
room-heading = Room
room-title = Name
room-password = Password
room-password-none = None: anyone can join
room-password-set = Set; type to change it
room-password-clear = Remove
room-address = Address
room-address-hint = Friends who cannot see this room in their list can join by its address.
seat-empty = Empty seat
seat-sit = Sit here
seat-add-bot = Add a bot
seat-remove = Remove
tag-you = you
tag-host = host
tag-companion = second rider
tag-ready = ready
tag-not-ready = not ready
tag-auto-play = auto-play
auto-play = Auto-play
auto-play-off = Take over
auto-play-on = A bot is playing for you
seconds-left = { $seconds } s
tag-away = away, { $seconds } s
tag-absent = away
tag-stood-in = away, a bot plays
tag-left = left, a bot plays
ready = I'm ready
start = Start
unready = Wait for me
rematch = Rematch
back-to-room = Back to room
waiting-for-players = { $count ->
    [one] Waiting for one more player
   *[other] Waiting for { $count } more players
}
waiting-for = Waiting for { $names }
waiting-for-you = Everyone else is ready
waiting-for-table = Waiting for more players
chat-placeholder = Message…
your-turn = Your turn
their-turn = { $name }'s turn
their-turn-away = Waiting for { $name } to come back · a bot stands in after { $seconds } s
result-you-win = You win!
result-winner = { $name } wins
result-draw = A draw
result-match-yours = You win the match!
result-match = { $name } wins the match
result-you-placed = { $name } wins · you are { $place }
verdict-verified = { $game ->
    [battleship] Fleets verified
   *[cards] Deal verified
}
verdict-unverified = { $game ->
    [battleship] Fleets not verified
   *[cards] Deal not verified
}
verdict-unverified-hint = you were not part of it from the start
verdict-verified-hint = { $game ->
    [battleship] Your app has checked that no ship was moved, and that every answer was true.
   *[cards] Your app has checked that nobody chose the cards or changed them afterwards.
}
verdict-failed = Warning: this round failed the check. What the host showed does not match what it committed to.
result-resigned = { $name } resigned
result-out-of-time = { $name } ran out of time
confirm-resign = Resign this round?
confirm-resign-hint = It counts as a loss.
confirm-resign-yes = Yes, resign
confirm-leave = Leave in mid-round?
confirm-leave-resigns = You will lose this round.
confirm-leave-bot = A bot will finish the round for you.
confirm-leave-host = Someone else takes over as host. Or save the game, and resume it with the same people another day.
confirm-leave-save = Or save the game, and resume it another day.
confirm-hand-over = Make { $name } the host?
confirm-hand-over-hint = You stay in the room, and play goes on.
confirm-rules = Not everyone can play this
confirm-rules-hint = These guests must update Parlor first: { $names }. If you change now, they are put out of the room, and can join again once they have updated.
confirm-rules-yes = Change anyway
confirm-kick = Remove { $name }?
confirm-kick-hint = They will not be able to come back to this room.
confirm-leave-yes = Leave
rules-in-this-room = In this room

## Handing a room over, and saving it for later

save-and-leave = Save and leave
make-host = Make host
saved-resume = Resume
saved-discard = Discard

## The log

log-arrived = { $name } arrived
log-left = { $name } left
log-kicked = { $name } was removed by the host
log-away = { $name } lost the connection
log-back = { $name } is back
log-stood-in = A bot stands in for { $name }
log-renamed = { $from } is now { $to }
log-started = Round { $round } started
log-won = { $name } won round { $round }
log-drawn = Round { $round } ended with no single winner
log-won-match = { $name } won the match
log-rules = The host set up { $game }
log-hosts = { $name } is now the host
log-played = { $name } played { $what }
log-rewound = Taken back to move { $n }

## Refusals

refused-late = Too late: the game had already moved on.
refused-no-round = No round is being played.
refused-not-your-seat = That is not your seat.
refused-host-only = Only the host can do that.
refused-round-in-progress = That has to wait until the round is over.
refused-seat-taken = { $name } took that seat first.
refused-no-free-seat = Every seat is taken, so you are in the queue.
refused-no-such-seat = There is no such seat.
refused-no-such-player = That player is not in the room.
refused-waiting = Nothing can happen until the room is back together.
refused-too-fast = Not so fast. Try again in a moment.
refused-round-over = The round is over.
refused-not-playing = You are not playing in this round.
refused-wrong-game = That move belongs to another game.
refused-not-your-turn = It is not your turn.

## When the node has ended

stopped = Parlor has stopped working
stopped-hint = The part of Parlor that talks to other computers has ended, so this window cannot go on. Quit, then start Parlor again.
stopped-quit = Quit
