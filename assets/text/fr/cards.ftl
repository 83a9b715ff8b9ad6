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
cards-needs-run = Il faut une suite de { $count } cartes au-dessus de { $top }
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
cards-only-play = C’est votre seul coup
cards-cannot-beat = Vous ne pouvez pas monter
cards-hint = Conseil
cards-hint-pass = Mieux vaut passer. Un autre Conseil montre un coup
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

## Rules pages. A line that begins with "#" is a heading.

-cards-keys =
    # Souris et clavier
    Cliquez sur une carte : le reste de la réponse est choisi avec elle. Pour une suite, cliquez sur ses deux bouts. Glisser le long de la main retient le meilleur coup parmi les cartes survolées, et un clic sur le tapis les repose. Un double clic, un clic droit ou un glissement vers la table les joue.
    Faites glisser les cartes choisies de côté pour les ranger à votre gré. Grouper rassemble votre main en combinaisons.
    Un tour qui n’a qu’une réponse se joue tout seul. Au Tiến lên, ce passe attend un temps variable pour ne rien trahir, et les réglages permettent de le désactiver.
    ← et → parcourent votre main, Espace choisit une carte, la virgule et le point la déplacent. Entrée joue, P passe (même d’avance), H donne un conseil, A groupe, S trie, L montre le dernier pli et Échap annule la sélection. T ouvre le chat.
-tien-len-basics =
    # But du jeu
    Posez vos 13 cartes avant les autres. L’ordre des valeurs est 3 4 5 6 7 8 9 10 J Q K A 2, celui des enseignes ♠ ♣ ♦ ♥ : le 3♠ est la carte la plus faible, le 2♥ la plus forte.
    # Le pli
    Le joueur qui a la main pose la combinaison de son choix. À tour de rôle, les autres montent ou passent. Qui passe ne joue plus dans ce pli. Quand plus personne ne peut répondre, le dernier à avoir joué prend la main ; s’il n’a plus de cartes, elle va au suivant.
-place-points = Vous gagnez 1 point par joueur qui finit après vous, et en perdez 1 par joueur qui a fini avant. Qui abandonne prend la pire place encore libre.
-feeding = Servir la dernière carte (đền bài) : le joueur suivant n’a qu’une carte, vous jouez une carte seule, et il finit premier en la battant. Si vous pouviez jouer une carte plus forte qui l’aurait arrêté, vous remboursez aux autres tout ce qu’ils paient au gagnant, hors coupes. Vous ne risquez rien avec votre plus forte carte jouable, en passant, ou avec une combinaison de plusieurs cartes.

rules-tien-len-north =
    { -tien-len-basics }
    On joue dans le sens horaire. Le joueur qui a reçu la plus faible carte entame, et elle doit faire partie de son coup.
    # Combinaisons
    Une carte seule est battue par une plus forte de la même enseigne, ou par n’importe quel 2. Un 2 n’est battu que par un 2 plus fort.
    Une paire est soit rouge, soit noire. Elle est battue par une paire plus forte de la même teinte, ou par deux 2 quelconques. Deux 2 sont battus par les deux autres si le 2♥ en fait partie.
    Un brelan est battu par un brelan plus fort dans les trois mêmes enseignes, un carré par un carré plus fort.
    Une suite compte au moins trois cartes consécutives de la même enseigne, sans 2. Elle est battue par une suite plus haute, de même enseigne et de même longueur.
    # Points
    { -place-points }
    # Règles maison
    Pénalités : un 2 noir vaut 1 point, un 2 rouge 2, un carré 4. Si les carrés coupent, le dernier joueur coupé dans un pli paie tout ce qui y a été coupé, sauf s’il a déjà fini. Si le dernier de la donne a encore de telles cartes, il paie ces restes à l’avant-dernier (thối). Qui n’a rien posé quand le premier joueur finit est gelé (cóng) : les joueurs gelés se partagent la dernière place et paient au gagnant 2 points par adversaire, plus leurs restes.
    { -feeding }
    { -cards-keys }

rules-tien-len-south =
    { -tien-len-basics }
    On joue dans le sens antihoraire. Le dernier gagnant entame. À la première donne, c’est le joueur qui a la plus faible carte, et elle doit faire partie de son coup.
    # Combinaisons
    Carte seule, paire, brelan, carré, suite d’au moins trois cartes, suite d’au moins trois paires. Les enseignes peuvent être mélangées, et le 2 n’entre dans aucune suite. Pour monter, il faut une combinaison de même type et de même taille, dont la plus haute carte est plus forte.
    # Coupes (chặt)
    Une suite de trois paires coupe un 2 seul. Un carré coupe un 2, deux 2 ou trois paires. Quatre paires ou plus coupent tout cela ainsi qu’un carré, même après avoir passé : c’est pourquoi la parole revient à qui a encore huit cartes ou plus.
    # Victoires d’office (tới trắng)
    De la plus forte à la plus faible : la suite de 3 à A, les quatre 2, une suite de cinq paires, six paires quelconques. Chaque adversaire paie 6 points.
    # Points
    { -place-points }
    Un 2 noir vaut 1 point, un 2 rouge 2, trois paires 3, un carré 4, quatre paires ou plus 6. Le dernier joueur coupé dans un pli paie tout ce qui y a été coupé. Si le dernier de la donne a encore de telles cartes en main, il paie ces restes à l’avant-dernier (thối).
    Qui n’a encore rien posé quand le premier joueur finit est gelé (cóng) : les joueurs gelés se partagent la dernière place et paient au gagnant 2 points par adversaire, plus leurs restes.
    Avec le décompte aux cartes, la donne s’arrête dès qu’un joueur finit : il marque 1 point par carte non jouée, plus les restes. Une main gelée ou une victoire d’office coûte 26 points.
    # Règles maison
    { -feeding }
    { -cards-keys }

rules-pao-de-kuai =
    # But du jeu
    Posez toutes vos cartes avant les autres. Le paquet ne contient qu’un 2 et trois as. L’ordre des valeurs est 3 4 5 6 7 8 9 10 J Q K A 2, et les enseignes ne comptent jamais.
    # Le pli
    Le dernier gagnant entame ; à la première donne, c’est le joueur qui a le 3♠ ou, à défaut, la plus faible carte. Dans le sens horaire, chacun doit monter s’il le peut, et passe sinon. Quand tous les autres ont passé, le dernier à avoir joué prend la main.
    Tant que le joueur suivant n’a qu’une carte (报单), toute carte jouée seule doit être votre plus forte.
    # Combinaisons
    Carte seule ; paire ; suite d’au moins deux paires ; suite d’au moins cinq cartes, sans le 2 ; brelan accompagné de deux cartes quelconques ; avion, c’est-à-dire des brelans consécutifs accompagnés de deux cartes chacun. Pour monter, il faut une combinaison plus forte, de même type et de même longueur. Les cartes d’accompagnement ne comptent jamais.
    À votre tout dernier coup, l’accompagnement peut être incomplet. Quatre cartes de même valeur forment une bombe, qui bat tout sauf une bombe plus forte.
    # Points
    Chaque perdant paie au gagnant 1 point par carte restante : rien s’il n’en a qu’une, le double s’il est capot, sans avoir posé une seule carte (关门). Une bombe qui n’est pas battue rapporte 10 points par adversaire. Qui abandonne paie les cartes qu’il a en main.
    # Règles maison
    Si les bombes ne sont pas sécables (炸弹不可拆), leurs cartes ne se jouent qu’ensemble : en bombe, ou accompagnées si les autres options le permettent. Elles ne servent jamais d’accompagnement. Si vous devez monter et que seule votre bombe le peut, vous la jouez. Devant une dernière carte, votre carte seule doit être la plus forte hors de vos bombes.
    Avec le brelan + 1 carte (三带一), un brelan ou un avion prend soit une, soit deux cartes par brelan. La réponse en prend autant que le coup à battre ; seul votre tout dernier coup peut en avoir moins. Quatre cartes de même valeur jouées seules restent une bombe.
    { -cards-keys }

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } de pique
     [clubs] { $rank } de trèfle
     [diamonds] { $rank } de carreau
    *[hearts] { $rank } de cœur
}
