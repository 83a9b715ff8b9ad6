game-tron = Tron
tron-summary = { $speed } steps a second
rule-speed = Steps a second
rule-speed-4 = 4, classic
rule-arena = Arena
rule-arena-open = Open
rule-arena-pillars = Pillars
rule-arena-spokes = Spokes
rule-arena-keep = The keep
rule-dead-trails = Trails of the dead
rule-dead-trails-stay = Stay
rule-dead-trails-vanish = Vanish
rule-boost = Three boosts a ride
rule-closing-walls = Walls close in after 30 s
rule-target = First to
rule-target-auto = 5 for each rival

tron-you = You
tron-go = GO
tron-paused = Paused by { $name }
tron-paused-hint = P resumes. The ride goes on by itself after a minute.
tron-riding = riding
tron-crashed = crashed
tron-abandoned = abandoned
tron-boosts = { $count ->
    [one] 1 boost
   *[other] { $count } boosts
}
tron-hint-arrows = Arrow keys steer
tron-hint-keys = Arrow keys or { $keys } steer
tron-hint-second = { $keys } for { $name }
tron-hint-boost = { $key } boosts
tron-hint-pause = P pauses
tron-hint-abandon = hold A to abandon
tron-hint-crashed = You are out of this ride
tron-hint-next = You ride in the next round
tron-abandoning = Keep holding A to abandon, or let go
tron-wasd-offer = Keep WASD for steering? Press Enter
tron-wasd-on = WASD now steers too. To abandon a ride, use Resign in the menu.
tron-details = Tick { $tick } · { $width }×{ $height }
tron-details-rider = Seat { $seat }: { $name } at { $x }, { $y }
tron-hurried = Only bots are left. Fast forward…
tron-cut-off = { $name } cut { $other } off
tron-log-wall = { $name } crashed into a wall
tron-log-own = { $name } crashed into their own trail
tron-log-trail = { $name } crashed into { $other }'s trail
tron-log-head-on = { $name } and { $other } crashed head-on
tron-reversal = A rider cannot reverse.
tron-too-many-turns = Three turns are waiting already.
tron-no-boosts = You have no boost.
tron-no-pauses = You have used your pauses for this ride.

keys-heading = Your keys
keys-first = You (arrows always steer)
keys-second = Second rider
keys-second-name = Their name
keys-second-rename = Rename
keys-second-add = Add at this keyboard
keys-second-remove = Remove
keys-press = Press a key…
keys-reset = Reset keys
keys-boost = Boost

## On a phone
tron-hint-touch = Swipe, or press the arrows
tron-pause = Pause
tron-resume = Resume
