game-tien-len = Tiến lên
game-tien-len-north = Tiến lên du Nord
game-tien-len-south = Tiến lên du Sud
game-pao-de-kuai = Pao De Kuai
cards-summary = { $count } cartes

## Options

rule-quad-chops = Un carré coupe
rule-quad-chops-nothing = Rien
rule-quad-chops-one-two = Un 2 seul
rule-quad-chops-two-twos = Un ou deux 2
rule-first-lead = Entame
rule-first-lead-opening-card = Toujours la plus basse carte
rule-first-lead-winner = Dernier gagnant
rule-out-on-two = Finir sur un 2
rule-out-on-two-allowed = Permis
rule-out-on-two-penalised = Vaut la pire place
rule-two-in-runs = 2 en fin de suite
rule-sets-of-twos = Les 2 groupés
rule-sets-of-twos-strict = Stricts
rule-sets-of-twos-loose = Libres
rule-scoring = Décompte
rule-scoring-places = Au rang
rule-scoring-cards = Aux cartes (đếm lá)
rule-instant-wins = Victoire d’office (tới trắng)
rule-quad-chops-pair = Un carré coupe une paire de 2
rule-chop-after-pass = Quatre paires après avoir passé
rule-cards = Cartes en main
rule-must-beat = Montée forcée (有牌必出)
rule-three-aces = Trois as
rule-three-aces-triple = Un brelan
rule-three-aces-bomb = La plus forte bombe
rule-four-with-kickers = Carré + 2 ou 3 cartes
rule-short-last-play = Dernier coup incomplet
rule-short-last-play-lead-or-answer = Entame ou réponse
rule-short-last-play-lead = Entame seule
rule-ten-of-hearts = Le dix de cœur double
rule-penalties = Pénalités (thối, cóng)
rule-pay-for-feeding = Servir la dernière carte se paie (đền bài)
rule-split-bombs = Bombes sécables
rule-one-kicker = Brelan + 1 carte (三带一)
rule-card-counter = Compteur de cartes

## Combinations

cards-single = { $card }
cards-ranks = { $rank ->
    [J] de valets
    [Q] de dames
    [K] de rois
    [A] d’as
   *[other] de { $rank }
}
cards-southern-twos = de 2
cards-pair = paire { $ranks }
cards-red-pair = paire rouge { $ranks }
cards-black-pair = paire noire { $ranks }
cards-triple = brelan { $ranks }
cards-quad = carré { $ranks }
cards-run = suite { $low }–{ $rank }
cards-straight = suite { $low }–{ $rank }
cards-pair-run = { $count } paires { $low }–{ $rank }
cards-triple-with = brelan { $ranks } + { $count ->
    [one] 1 carte
   *[other] { $count } cartes
}
cards-airplane = avion { $low }–{ $rank }
cards-bomb = bombe { $ranks }
cards-four-with = carré { $ranks } + { $count } cartes

## What it takes to beat a play

cards-needs-suit = Il faut un { $suits } au-dessus de { $rank }, ou un 2
cards-needs-red-pair = Il faut une paire rouge au-dessus de { $rank }, ou deux 2
cards-needs-black-pair = Il faut une paire noire au-dessus de { $rank }, ou deux 2
cards-needs-suited-triple = Il faut un brelan { $suits } au-dessus de { $rank }
cards-needs-suited-run = Il faut une suite de { $count } cartes à { $suits } au-dessus de { $rank }
cards-needs-single = Il faut une carte au-dessus de { $top }
cards-needs-pair = Il faut une paire au-dessus de { $top }
cards-needs-triple = Il faut un brelan au-dessus de { $rank }
cards-needs-quad = Il faut un carré au-dessus de { $rank }
cards-needs-run = Il faut une suite de { $count } cartes finissant après { $top }
cards-needs-pair-run = Il faut une suite de { $count } paires au-dessus de { $top }
cards-needs-triple-with = Il faut un brelan au-dessus de { $rank }, plus deux cartes
cards-needs-airplane = Il faut une suite de { $count } brelans au-dessus de { $rank }, plus deux cartes chacun
cards-needs-bomb = Il faut une bombe au-dessus de { $rank }
cards-needs-four-with = Il faut un carré au-dessus de { $rank }, plus { $count } cartes
cards-or-chop = { $needs }, ou une coupe
cards-or-bomb = { $needs }, ou une bombe
cards-only-chop = Seule une coupe bat ce coup
cards-only-bomb = Seule une bombe bat ce coup
cards-unbeatable = Rien ne bat ce coup

## Refusals

cards-none = Choisissez des cartes
cards-repeated = La carte { $card } figure deux fois
cards-not-in-hand = Vous n’avez pas la carte { $card }
cards-no-combination = Pas une combinaison
cards-mixed-colours = Une paire est toute rouge ou toute noire
cards-mixed-suits = Une suite doit être d’une seule enseigne
cards-two-in-run = Pas de 2 dans une suite
cards-short-straight = Une suite compte au moins cinq cartes
cards-needs-kickers = { $triples ->
    [one] Un brelan se joue avec deux autres cartes
   *[other] Chaque brelan se joue avec deux autres cartes
}
cards-must-include = L’entame doit contenir la carte { $card }
cards-must-play-highest = Le joueur suivant n’a qu’une carte : en carte seule, jouez votre { $rank }
cards-locked = Après avoir passé, il faut une suite de quatre paires
cards-must-lead = Vous avez la main : impossible de passer
cards-must-beat = Vous pouvez monter, c’est donc obligatoire
cards-splits-bomb = Une bombe ne peut pas être séparée
cards-needs-one-or-two-kickers = Les brelans prennent une carte chacun, ou deux chacun
cards-needs-one-kicker = Il faut un brelan plus fort avec une carte, ou une bombe
cards-needs-one-kicker-each = Il faut autant de brelans consécutifs, plus forts, avec une carte chacun, ou une bombe

## The table

cards-play = Jouer : { $what }
cards-chop-with = Couper : { $what }
cards-play-idle = Jouer
cards-pass = Passer
cards-pass-forced = Passer
cards-pass-in-advance = Passer d’avance
cards-will-pass = ✓ Vous passerez
cards-passing = Vous passez…
cards-only-play = Votre seul coup se joue tout seul
cards-cannot-beat = Vous ne pouvez pas monter
cards-no-passing = Vous devez monter
cards-hint = Conseil
cards-hint-pass = Mieux vaut passer. { $why }
cards-arrange = Grouper
cards-sort = Trier
cards-let-go = Relâchez : { $what }
cards-left-over = Reste en main
cards-next-deal = Manche suivante
cards-counter = Cartes que vous n’avez pas vues
cards-count = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
cards-last-trick = Dernier pli
cards-your-lead = Votre entame
cards-your-opening = Entamez avec { $card }
cards-took-trick = Remporte le pli
cards-passed = Passe
cards-passed-forced = Ne peut pas
cards-last-card = Une carte !
cards-place = { $place ->
    [1] 1er
   *[other] { $place }e
}
cards-place-last = Dernier
cards-out = Finit { $place }
cards-sunk = Hors jeu
cards-frozen = Gelé
cards-gave-up = abandon
cards-one-left = une seule carte ne coûte rien
cards-log-passed = { $name } passe
cards-shout-chop = Coupé !
cards-shout-bomb = Bombe !
cards-shout-airplane = Avion !
cards-shout-out = { $place ->
    [1] Premier !
    [2] Deuxième !
   *[other] Troisième !
}
cards-shout-ran-out = Fini !
cards-shout-out-on-two = Fini sur un 2 !
cards-shout-frozen = Gelé !
cards-shout-shut-out = Capot !
cards-shout-pays-for-all = Paie pour tous !
cards-shout-instant-win = Gain d’office !
cards-reason-place = rang
cards-reason-instant-win = gain d’office
cards-reason-cards = cartes en main
cards-reason-frozen = gelé
cards-reason-shut-out = capot
cards-reason-ten-of-hearts = dix de cœur
cards-reason-leftovers = restes
cards-reason-chop = coupé
cards-gain-chop = coupe
cards-gain-cards = cartes des autres
cards-gain-frozen = gel des autres
cards-gain-shut-out = capot infligé
cards-gain-leftovers = restes des autres
cards-reason-bomb = bombe
cards-reason-feeding = paie pour tous
cards-gain-feeding = remboursé
cards-instant-six-pairs = Victoire d’office : six paires
cards-instant-five-pairs = Victoire d’office : suite de cinq paires
cards-instant-four-twos = Victoire d’office : les quatre 2
cards-instant-every-rank = Victoire d’office : suite de 3 à A

## parlor moves

moves-bad-cards = "{ $field }" doit contenir des cartes comme "3s Td 2h", sans doublon
moves-not-in-deck = Le paquet de ce jeu ne contient pas { $cards }
moves-too-many = Une main compte { $count } cartes au plus
moves-shared = Impossible d’avoir { $cards } à la fois en main et sur la table
moves-bad-table = La table n’est pas une combinaison à laquelle on peut répondre
moves-unknown-game = Aucune question de règle n’est prévue pour "{ $game }"

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } de pique
     [clubs] { $rank } de trèfle
     [diamonds] { $rank } de carreau
    *[hearts] { $rank } de cœur
}
