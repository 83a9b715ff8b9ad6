# The guided rounds. A step's words must fit three lines over the table: about 250 letters.

lesson = Guided round
lesson-offer = New to { $game }?
lesson-offer-short = A guided round teaches it in two minutes.
lesson-offer-long = A guided round teaches it in about two minutes, one idea at a time. Your game starts afterwards.
lesson-accept = Teach me
lesson-decline = I know it
lesson-step = { $number } of { $count }
lesson-skip = Skip
lesson-next = Next
lesson-finish = Finish
lesson-read-first = Read the words above, then press Next.
lesson-other-move = In a real round you choose. This time, make the move that is described above.
lesson-ended-early = That ride ended before the lesson did. Turn a little before you reach a wall or a trail.
lesson-closed = The guided round was closed, because your own round has begun.

lesson-pao-de-kuai-aim = These 16 cards are yours, and you win by playing them all first. They are sorted from low to high: 3 is the lowest rank, then 4 and so on up to the ace. The one 2 in the deck is the highest of all. Suits never matter.
lesson-pao-de-kuai-single = The bot has led a single card, the 3. You must beat the last play whenever you can, with a higher one of the same kind. Use the lowest card that you can spare, and keep the high ones. Click your 5, then press Play.
lesson-pao-de-kuai-bomb = The 2 is the highest single card. But four of a kind is a bomb, which beats any other kind of play and earns you 10 points. Click one 4, and the others come with it. Then press Play.
lesson-pao-de-kuai-kickers = The bot passed, so you lead, with any combination. Lead low cards, and as many as you can. Three of a kind takes any two other cards along, called kickers. They do not count, so use your worst. Play your three 7s with the 3 and the 6.
lesson-pao-de-kuai-pass = Three queens beat your 7s. You have no higher three, so you must pass. That ends the trick, and the bot leads the next. In a real deal a forced pass, or your only play, is made for you. Now press Pass.
lesson-pao-de-kuai-pair = Two of a kind is a pair, and only a higher pair answers it. Your ace is higher, but it is a single card. Press Pass again.
lesson-pao-de-kuai-straight = Five or more ranks in a row are a straight. It is beaten by a higher straight of the same length, and you have one. Click your 10 to choose it, and press Play.
lesson-pao-de-kuai-lead = That is what high cards are for: they win back the lead, and then even a low card can go. Play your 8.
lesson-pao-de-kuai-score = You have played all your cards first. The loser pays you 1 point for each card left, which makes 2, and your bomb adds 10. A player with only one card left pays nothing.
lesson-pao-de-kuai-end = You can also play pairs in a row, and triples in a row, called an airplane. And when the next player is down to one card, any single you play must be your highest. Rules has pictures of it all, and Hint suggests a play.

lesson-tien-len-aim = These 13 cards are yours, and you win by playing them all first. They are sorted from low to high: 3 is the lowest rank, then 4 and so on up to the ace. The 2 is the highest of all.
lesson-tien-len-open = Whoever holds the lowest card starts, and must play it. Click your 3♠, then press Play.
lesson-south-suit = A single card is beaten by a higher one. Between equal ranks the suit decides, from low to high: ♠ ♣ ♦ ♥. So your 9♥ beats the 9♠. Play it.
lesson-south-chop = A 2 is hard to beat with one card. But three pairs in a row beat it too. That is called a chop, and it earns you points. Play your 10s, jacks and queens together.
lesson-south-run = The bot passed, so you lead, with any combination you like. Three or more ranks in a row are a run, in any suits. Play 5, 6 and 7.
lesson-south-pass = Only a higher run of three cards answers that, and you have none. Press Pass. You may pass whenever you like, but then you are out until someone leads anew.
lesson-south-pair = Two of a kind is a pair, and a higher pair beats it. Play your aces.
lesson-south-end = You went out first. Do not hoard your 2s: the last player pays for those left in hand, and whoever has played nothing at all pays more. Rules has pictures of every combination, and Hint suggests a play.
lesson-north-suit = A single card is beaten by a higher card of the same suit. Play your 9♠.
lesson-north-two = You have no higher spade. But a 2 beats a single card of any suit. Play your 2♥.
lesson-north-pair = The bot passed, so you lead, with any combination you like. A pair is two cards of one rank and one colour. Play your red 5s.
lesson-north-pass = Only a higher red pair answers that, and your queens are black. Press Pass. You may pass whenever you like, but then you are out until someone leads anew.
lesson-north-colour = This pair is black, so now your queens beat it. Play them.
lesson-north-run = Three or more ranks in a row, all in one suit, are a run. Play your clubs from the 6 to the jack.
lesson-north-end = You went out first, which scores 1 for each player behind you. You can also play three or four of a kind. Rules has pictures of every combination, and Hint suggests a play.

lesson-gomoku-aim = You are black. You win by getting five stones in an unbroken row: across, down or diagonally. Stones go where the lines cross. Click the blue ring in the middle.
lesson-gomoku-two = You take turns, and stones never move. Keep yours close together. Put one beside your first.
lesson-gomoku-three = Now make three in a row, with room at both ends. This is an open three, and the other side must block it.
lesson-gomoku-build = White has blocked one end, so that row alone can no longer win. Begin a second row near it, which the first can help later.
lesson-gomoku-block-three = Now white has an open three. Left alone, it becomes four with both ends free, and you could block only one. Block it now.
lesson-gomoku-block-four = White has four in a row, and wins with one more stone. A four must always be blocked at once.
lesson-gomoku-fork = Games are won by making two threats with one stone. This one makes a four across, and an open three up and down. White cannot block both.
lesson-gomoku-open-four = White had to block the four. Now make your open three into a four with both ends free.
lesson-gomoku-five = White could close only one end. Make five.
lesson-gomoku-end = Before every move, look for the other side's open threes and fours. Then look for a point where two of your own rows cross. Against a bot, Hint suggests a move and says why.

lesson-battleship-place = First hide your fleet. Drag a ship to move it, and click it to turn it. Ships may not touch, even at a corner. When you like how they lie, press Ready.
lesson-battleship-fire = The large grid hides the bot's fleet. You win by sinking all of it first. Click the marked cell, F5, to fire at it.
lesson-battleship-miss = That ring is a miss, and a miss ends your turn. The small grid shows where the bot has fired at you. Now fire at C4.
lesson-battleship-hit = A hit, so you fire again. Ships are straight, so the rest of this one is above, below or beside the hit. Try C5.
lesson-battleship-line = Two hits show which way the ship lies. Stay on that line, and fire at C3.
lesson-battleship-sunk = Sunk! Since ships never touch, the water round a wreck is hatched: you need not fire there. The row under the grid shows which ships are still afloat.
lesson-battleship-finish = We have skipped ahead. One ship of three cells is left, and you have hit it once, at J5. Sink it by yourself.
lesson-battleship-end = Spread your shots out, where the longest ship afloat still has room, and always finish a ship that you have hit. Some rooms have five ships and one shot a turn: Rules shows which.

lesson-tron-aim = You are the rider with the ring round it. A rider never stops, and the last one still riding wins. After the countdown, steer with the arrow keys.
lesson-tron-turn = Press an arrow key to turn.
lesson-tron-turn-again = Now turn again.
lesson-tron-trail = Each rider leaves a trail. Riding into any trail ends your ride, even your own, and so does the edge. You cannot reverse, but two quick turns make a U-turn.
lesson-tron-room = So it is a fight for room. Ride across the other rider's path to shut them into the smaller part. Then stay along the walls, to make your own part last.
lesson-tron-ride = Outlast the bot.
lesson-tron-end = That is one ride, and a match has many. You score 1 for each rider you outlive. Real rides are usually more than twice as fast, so look well ahead.

## Why Hint suggests a move in Gomoku

gomoku-why-five = { $point } makes five.
gomoku-why-blocks-four = { $point } blocks a four, which would become five.
gomoku-why-open-four = { $point } threatens five in two places, and only one can be blocked.
gomoku-why-four-and-three = { $point } makes a four and an open three at once.
gomoku-why-four = { $point } makes a four, which must be blocked, so you keep the attack.
gomoku-why-blocks-three = { $point } stops a four that you could not block afterwards.
gomoku-why-two-threes = { $point } makes two open threes at once.
gomoku-why-three = { $point } makes an open three, which must be answered.
gomoku-why-spoils-fork = { $point } is where the other side would make two threats at once.
gomoku-why-hinders = { $point } is in the way of the other side's rows.
gomoku-why-builds = { $point } builds up your rows for a later attack.

## What speaks for a play or a pass at cards. Hint and the review both say these, after naming it.

cards-why-goes-out = It plays the last cards of the hand.
cards-why-only-choice = The rules allow nothing else.
cards-why-sure = After this play, nobody can stop the hand from going out.
cards-why-collects = It earns { $points ->
    [one] 1 point
   *[other] { $points } points
}, unless it is beaten.
cards-why-stops-last-card = Someone has one card left, and this gives it the least chance.
cards-why-two-in-time = It uses a 2 in time, since going out on one is penalised.
cards-why-avoids-freezing = It gets a card played. A hand that plays none pays extra.
cards-why-keeps-lead = No unseen cards can beat this play, so it wins the next lead.
cards-why-highest = No unseen cards make a higher play of this kind, so it will most likely win the next lead.
cards-why-sheds-many = It gets rid of many cards at once.
cards-why-loose-card = It gets rid of a low card that fits no combination.
cards-why-keeps-kickers = This card fits no combination, and lower ones can go later as kickers.
cards-why-cheapest = It is the lowest play that beats the table, so the high cards stay in hand.
cards-why-breaks-nothing = It leaves the other combinations whole.
cards-why-keeps-combinations = Any answer would break up a combination.
cards-why-saves-high-cards = It saves the high cards for when they matter.
cards-why-tried = It did best when tried against many hands that the others could hold.
