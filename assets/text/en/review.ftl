review = Review
review-working = Reviewing the round…
review-percent = { $percent }% done
review-no-moves = No move was made in this round, so there is nothing to review.
review-no-notes = No move stood out.
review-notes = MOVES THAT MATTERED
review-show-why = Show why
review-retry = Try again
review-closed = The review was closed, because your round has begun.
review-blunder = blunder
review-mistake = mistake
review-good = good
review-faultless = no mistakes
review-blunders = { $count ->
    [one] 1 blunder
   *[other] { $count } blunders
}
review-mistakes = { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}
review-or = { $first } or { $last }
practice-from = Trying again from move { $n }
practice-restart = Start over
practice-back = Back to the review

## Gomoku. $side is one of the next two, and $points is one point or a choice of several.

gomoku-side-black = Black
gomoku-side-white = White
gomoku-review-graph = WHO WAS AHEAD
gomoku-review-level = The game is about level.
gomoku-review-ahead = { $side } is ahead.
gomoku-review-winning = { $side } is winning.
gomoku-review-lost = { $n }. { $point } lost the game
gomoku-review-risked = { $n }. { $point } could have lost
gomoku-review-overlooked = { $n }. { $point } overlooked a threat
gomoku-review-missed = { $n }. { $point } missed a win
gomoku-review-found = { $n }. { $point } found a win
gomoku-review-weak = { $n }. { $point } was a mistake
gomoku-review-holds = { $points } would have held.
gomoku-review-longer = The game was lost against perfect play, but { $points } would have held much longer.
gomoku-review-wins = { $points } would have won.
gomoku-review-better = { $points } was better.
gomoku-reason-allowed = { $start ->
    [five] { $side } had a four.
    [open-four] { $side } had an open three.
    [fork] { $side } could then make two threats at once, on { $point }.
    [trap] { $side } could then make a four whose block is forbidden, on { $point }.
   *[threats] { $side } could then win by force in { $moves } moves, from { $point }.
}
gomoku-reason-missed = { $start ->
    [five] { $side } could have made five.
    [open-four] { $side } could have made an open four.
    [fork] { $side } could have made two threats at once.
    [trap] { $side } could have made a four whose block is forbidden.
   *[threats] { $side } could have won by force in { $moves } moves.
}
gomoku-reason-found = From here { $side } wins by force in { $moves } moves.
gomoku-reason-lost = After it, every defence that was tried loses.
gomoku-reason-weak = It let the other side gain much ground.

## Battleship. $chance and $best are percentages.

battleship-review-title = The chance of a ship in each cell, in percent, as { $name } could know it
battleship-review-graph = HITS SO FAR
battleship-review-thin-line = Thin: what the aim deserved
battleship-review-gunner = aim { $skill }% · luck { $luck } { $count ->
    [one] hit
   *[other] hits
}
battleship-review-chance = The chance of a hit there was { $chance }%. The likeliest cell had { $best }%.
battleship-review-better = { $cells } was better.
battleship-reason-no-room = No ship that was afloat had room there.
battleship-reason-left-wounded = A ship had been hit and not sunk. This shot had a chance of { $chance }%, against { $best }% beside that hit.
battleship-reason-unlikely = This shot had a chance of { $chance }%, against { $best }% for the likeliest.

## Cards. $what is some cards, or the word for a pass.

cards-review-graph = CHANCE OF GOING OUT FIRST
cards-review-to-beat = On the table, from { $name }
cards-review-lead = { $name } leads
cards-review-played = Played
cards-review-instead = Better
cards-review-hand = What { $name } held. The other hands were unknown.
cards-review-best = No better choice was found.
cards-review-fine = No other choice was clearly better.
cards-review-slightly = Another choice was somewhat better: { $what }.
cards-review-forced = There was no choice.
cards-review-better = Better: { $what }.
cards-review-chances = The chance of going out first was { $chance }% after this move, and { $best }% after the better one.
cards-review-points = It cost { $points } points on average.
cards-flaw-missed-way-out = There was a sure way to go out first.
cards-flaw-stranded-twos = It left a 2 for last, which is penalised.
cards-flaw-let-through = The pass let a player with one card through.
cards-flaw-fed = It made things easy for a player with one card.
cards-flaw-missed-points = It let go of the points for a bomb or a chop.
cards-flaw-risked-freezing = It risked ending with no card played, which costs extra.
cards-flaw-broke = It broke up a combination.
cards-flaw-spent-high = It spent a high card too early.
cards-flaw-passed-cheap = The pass gave up a cheap way to get rid of cards.
cards-flaw-played-kicker = It spent a turn on what a triple could have taken along as a kicker.
cards-flaw-more-plays = The rest of the hand then took { $plays } plays, instead of { $best }.
cards-flaw-gave-up-lead = It let go of a good chance to win the next lead.
cards-flaw-fewer-cards = It got rid of fewer cards than it could have.
cards-flaw-too-soon = Those cards were worth more later in the deal.
cards-flaw-kept-lower = It kept a lower card, which is harder to get rid of later.
cards-flaw-easier-to-beat = It was easier to beat, so the next player could get rid of a lower card.

## Tron. $way is one of the next four, as on the screen.

tron-review-up = up
tron-review-right = right
tron-review-down = down
tron-review-left = left
tron-review-graph = TERRITORY
tron-review-time = After { $seconds } s
tron-review-shading = Each cell has the colour of the rider who could reach it first.
tron-review-leader = { $name } has the most: { $cells }.
tron-review-lost = Going { $way } lost the ride for { $name }
tron-review-costly = Going { $way } cost { $name } the most
tron-review-better = Going { $way } was better. Cells left to ride: { $cells }, against { $theirs } for { $name }.
tron-reason-head-on = It met another rider head-on.
tron-reason-crashed = It crashed, though another way was free.
tron-reason-closing-walls = It lost too much to the closing walls.
tron-reason-smaller-space = It led into the smaller space. Cells left to ride: { $cells }.
tron-reason-wasted-space = It wasted part of the rider's own space. Cells left to ride: { $cells }.
tron-reason-cut-off = It let the rider be cut off. Cells left to ride: { $cells }.
tron-reason-gave-ground = It gave up ground. Cells left to ride: { $cells }.
