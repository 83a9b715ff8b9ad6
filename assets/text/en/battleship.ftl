game-battleship = Battleship
rule-battleship-variant-russian = Russian rules
rule-battleship-variant-hasbro = Hasbro rules
rule-battleship-variant-salvo = Salvo

battleship-your-fleet = Your fleet
battleship-their-waters = { $name }'s waters
battleship-their-fleet = { $name }'s fleet
battleship-place = Place your fleet
battleship-place-hint = Drag a ship to move it, and click it to turn it. Whoever is ready first shoots first.
battleship-place-margin = Ships may not touch, so none may lie in the hatched water.
battleship-place-keys = Keys: Space picks a ship, the arrows move it, R turns it, S shuffles, Enter is ready.
battleship-placing = { $name } is placing ships
battleship-other-ready = { $name } is ready, and will shoot first.
battleship-random = Random
battleship-rotate = Turn
battleship-ready = Ready
battleship-fire = Your turn: fire
battleship-hit-again = Hit! Fire again
battleship-sunk-again = Sunk! Fire again
battleship-aim = Your salvo: { $aimed } of { $count } aimed
battleship-fire-salvo = Fire
battleship-all-sunk = { $name }'s fleet is sunk
battleship-shout-sunk = { $ship } sunk!
battleship-your-shooting = Your shooting
battleship-their-shooting = { $name }'s shooting
battleship-accuracy = { $hits } of { $shots } hit · { $percent }%
battleship-no-shots = No shots yet
battleship-log = { $name } fired at { $shots }
battleship-miss = { $cell }: miss
battleship-hit = { $cell }: hit
battleship-sunk = { $cell }: sunk
battleship-hit-ship = { $cell }: { $ship } hit
battleship-sunk-ship = { $cell }: { $ship } sunk
battleship-ship = { $number ->
    [0] carrier
    [1] battleship
    [2] cruiser
    [3] submarine
    [4] destroyer
   *[5] patrol boat
}

battleship-already-placed = Your fleet is already placed.
battleship-not-placed = Both fleets must be placed first.
battleship-ship-off-grid = The ship at { $ship } leaves the grid.
battleship-bent = The ship at { $ship } must lie across or down.
battleship-wrong-ships = The ships must have the lengths { $lengths }.
battleship-overlapping = The ships at { $a } and { $b } overlap.
battleship-touching = The ships at { $a } and { $b } touch.
battleship-shot-off-grid = That cell is not on the grid.
battleship-known = You already know what is at { $cell }.
battleship-shots-due = { $count ->
    [one] Fire exactly one shot.
   *[other] Fire exactly { $count } shots.
}

## On a phone
battleship-place-touch = Drag a ship to move it. Tap it to pick it, and again to turn it.
battleship-afloat = Lengths of the ships afloat: { $lengths }
battleship-cell-ship = ship of { $length }
battleship-cell-picked = picked
battleship-cell-margin = too near a ship
battleship-cell-empty = empty
battleship-cell-miss = miss
battleship-cell-hit = hit
battleship-cell-sunk = sunk
