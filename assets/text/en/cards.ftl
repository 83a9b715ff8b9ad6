game-tien-len = Tiến lên
game-tien-len-north = Northern Tiến lên
game-tien-len-south = Southern Tiến lên
game-pao-de-kuai = Pao De Kuai
cards-summary = { $count } cards

## Options

rule-quad-chops = A quad chops
rule-quad-chops-nothing = Nothing
rule-quad-chops-one-two = A single 2
rule-quad-chops-two-twos = One 2 or two
rule-first-lead = First lead
rule-first-lead-opening-card = Lowest card, every deal
rule-first-lead-winner = Previous winner
rule-out-on-two = Going out on a 2
rule-out-on-two-allowed = Allowed
rule-out-on-two-penalised = Takes the worst place
rule-two-in-runs = A 2 may end a run
rule-sets-of-twos = Sets of 2s
rule-sets-of-twos-strict = Strict
rule-sets-of-twos-loose = Any suits
rule-scoring = Scoring
rule-scoring-places = Places
rule-scoring-cards = Card count (đếm lá)
rule-instant-wins = Instant wins (tới trắng)
rule-quad-chops-pair = A quad chops a pair of 2s
rule-chop-after-pass = Four pairs after a pass
rule-cards = Cards each
rule-must-beat = Must beat (有牌必出)
rule-three-aces = Three aces
rule-three-aces-triple = A triple
rule-three-aces-bomb = The highest bomb
rule-four-with-kickers = Four with two or three
rule-short-last-play = Last play short of kickers
rule-short-last-play-lead-or-answer = Lead or answer
rule-short-last-play-lead = Lead only
rule-ten-of-hearts = Ten of hearts doubles
rule-penalties = Penalties (thối, cóng)
rule-pay-for-feeding = Feeding a last card pays (đền bài)
rule-split-bombs = Bombs may be split
rule-one-kicker = Triple with one kicker (三带一)
rule-card-counter = Card counter

## Combinations. $rank and $card are the top of the play, $ranks is several of that rank, and $count is
## its number of ranks or of kickers.

cards-single = { $card }
cards-ranks = { $rank ->
    [J] jacks
    [Q] queens
    [K] kings
    [A] aces
   *[other] { $rank }s
}
cards-southern-twos = 2s
cards-pair = pair of { $ranks }
cards-red-pair = red pair of { $ranks }
cards-black-pair = black pair of { $ranks }
cards-triple = three { $ranks }
cards-quad = four { $ranks }
cards-run = run { $low }–{ $rank }
cards-straight = straight { $low }–{ $rank }
cards-pair-run = { $count } pairs { $low }–{ $rank }
cards-triple-with = three { $ranks } + { $count ->
    [one] 1 card
   *[other] { $count } cards
}
cards-airplane = airplane { $low }–{ $rank }
cards-bomb = bomb of { $ranks }
cards-four-with = four { $ranks } + { $count } cards

## What it takes to beat a play

cards-needs-suit = Needs a { $suits } above { $rank }, or a 2
cards-needs-red-pair = Needs a red pair above { $rank }, or two 2s
cards-needs-black-pair = Needs a black pair above { $rank }, or two 2s
cards-needs-suited-triple = Needs a { $suits } triple above { $rank }
cards-needs-suited-run = Needs a { $suits } run of { $count } above { $rank }
cards-needs-single = Needs a card above { $top }
cards-needs-pair = Needs a pair above { $top }
cards-needs-triple = Needs a triple above { $rank }
cards-needs-quad = Needs a quad above { $rank }
cards-needs-run = Needs { $count } in a row that end above { $top }
cards-needs-pair-run = Needs { $count } pairs in a row above { $top }
cards-needs-triple-with = Needs a triple above { $rank } with two more cards
cards-needs-airplane = Needs { $count } triples in a row above { $rank }, with two more cards each
cards-needs-bomb = Needs a bomb above { $rank }
cards-needs-four-with = Needs four above { $rank } with { $count } more cards
cards-or-chop = { $needs }, or a chop
cards-or-bomb = { $needs }, or a bomb
cards-only-chop = Only a chop beats that
cards-only-bomb = Only a bomb beats that
cards-unbeatable = Nothing beats that

## Refusals

cards-none = Choose some cards
cards-repeated = { $card } is named twice
cards-not-in-hand = You do not hold { $card }
cards-no-combination = Not a combination
cards-mixed-colours = A pair must be of one colour
cards-mixed-suits = A run must be in one suit
cards-two-in-run = A 2 cannot be in a run
cards-short-straight = A straight needs at least five cards
cards-needs-kickers = { $triples ->
    [one] A triple takes two more cards
   *[other] Each triple takes two more cards
}
cards-must-include = The first play must include { $card }
cards-must-play-highest = The next player has one card: a single must be your { $rank }
cards-locked = After a pass, only four pairs in a row
cards-must-lead = It is your lead, so you cannot pass
cards-must-beat = You can beat this, so you must
cards-splits-bomb = A bomb may not be split
cards-needs-one-or-two-kickers = Triples take one more card each, or two each
cards-needs-one-kicker = Needs a higher triple with one more card, or a bomb
cards-needs-one-kicker-each = Needs as many triples in a row, higher, with one more card each, or a bomb

## The table

cards-play = Play { $what }
cards-chop-with = Chop with { $what }
cards-play-idle = Play
cards-pass = Pass
cards-pass-forced = Pass
cards-pass-in-advance = Pass in advance
cards-will-pass = ✓ Will pass
cards-passing = Passing…
cards-only-play = Your only play is made for you
cards-cannot-beat = You cannot beat this
cards-no-passing = You must beat this
cards-hint = Hint
cards-hint-pass = Passing looks best. { $why }
cards-arrange = Arrange
cards-sort = Sort
cards-let-go = Let go for { $what }
cards-left-over = Left in hand
cards-next-deal = Next deal
cards-counter = Cards that you have not seen
cards-count = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
cards-last-trick = Last trick
cards-your-lead = Your lead
cards-your-opening = Your lead, with { $card }
cards-took-trick = Took the trick
cards-passed = Passed
cards-passed-forced = Cannot beat it
cards-last-card = Last card!
cards-place = { $place ->
    [1] 1st
    [2] 2nd
   *[other] 3rd
}
cards-place-last = Last
cards-out = Out, { $place }
cards-sunk = Out of the deal
cards-frozen = Frozen
cards-gave-up = gave the deal up
cards-one-left = one card left costs nothing
cards-log-passed = { $name } passed
cards-shout-chop = Chop!
cards-shout-bomb = Bomb!
cards-shout-airplane = Airplane!
cards-shout-out = { $place ->
    [1] Out first!
    [2] Out second!
   *[other] Out third!
}
cards-shout-ran-out = Out!
cards-shout-out-on-two = Out on a 2!
cards-shout-frozen = Frozen!
cards-shout-shut-out = Shut out!
cards-shout-pays-for-all = Pays for all!
cards-shout-instant-win = Instant win!
cards-reason-place = place
cards-reason-instant-win = instant win
cards-reason-cards = cards left
cards-reason-frozen = frozen
cards-reason-shut-out = shut out
cards-reason-ten-of-hearts = ten of hearts
cards-reason-leftovers = leftovers
cards-reason-chop = chopped
cards-gain-chop = chop
cards-gain-cards = the others' cards
cards-gain-frozen = froze others
cards-gain-shut-out = shut others out
cards-gain-leftovers = the others' leftovers
cards-reason-bomb = bomb
cards-reason-feeding = paying for everyone
cards-gain-feeding = repaid
cards-instant-six-pairs = Instant win: six pairs
cards-instant-five-pairs = Instant win: five pairs in a row
cards-instant-four-twos = Instant win: all four 2s
cards-instant-every-rank = Instant win: every rank from 3 to A

## parlor moves

moves-bad-cards = "{ $field }" must be cards such as "3s Td 2h", each named once
moves-not-in-deck = { $cards } is not in this game's deck
moves-too-many = A hand holds { $count } cards at most
moves-shared = { $cards } cannot be both in the hand and on the table
moves-bad-table = The table is not a combination that can be answered
moves-unknown-game = There are no rule questions for "{ $game }"

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } of spades
     [clubs] { $rank } of clubs
     [diamonds] { $rank } of diamonds
    *[hearts] { $rank } of hearts
}
