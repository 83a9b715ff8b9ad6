# The guided rounds. A step's words must fit three lines over the table: about 250 letters.

lesson = Manche guidée
lesson-offer = { $game } : vous débutez ?
lesson-offer-short = Apprenez en deux minutes avec une manche guidée.
lesson-offer-long = Une manche guidée vous apprend à jouer en deux minutes environ, pas à pas. Votre partie commence ensuite.
lesson-accept = Apprendre
lesson-decline = Je connais
lesson-step = { $number } sur { $count }
lesson-skip = Quitter
lesson-next = Suivant
lesson-finish = Terminer
lesson-read-first = Lisez le texte ci-dessus, puis cliquez sur « Suivant ».
lesson-other-move = Dans une vraie manche, c’est vous qui choisissez. Cette fois, jouez le coup indiqué ci-dessus.
lesson-ended-early = La course a fini avant la leçon. Tournez un peu avant d’atteindre un mur ou une trace.
lesson-closed = La manche guidée a été fermée, car la vôtre a commencé.

lesson-pao-de-kuai-aim = Voici vos 16 cartes : pour gagner, posez-les toutes avant les autres. Elles sont triées de la plus faible à la plus forte : le 3, puis le 4, et ainsi de suite jusqu’à l’as. L’unique 2 du paquet est au-dessus de tout. Les enseignes (♠ ♣ ♦ ♥) ne comptent pas.
lesson-pao-de-kuai-single = Le bot a entamé avec une carte seule, le 3. Dès que vous le pouvez, vous devez monter : battre le dernier coup par un plus fort du même type. Donnez votre plus petite carte isolée et gardez les fortes. Cliquez sur votre 5, puis sur « Jouer ».
lesson-pao-de-kuai-bomb = Le 2 est la plus forte carte seule. Mais quatre cartes de même valeur forment une bombe, qui bat tout autre type de coup et vous rapporte 10 points. Cliquez sur un 4 : les autres suivent. Puis cliquez sur « Jouer ».
lesson-pao-de-kuai-kickers = Le bot a passé : entamez à votre guise, de préférence avec beaucoup de petites cartes. Un brelan, trois cartes de même valeur, s’accompagne de deux autres cartes. Elles ne comptent pas : mettez-y vos plus mauvaises. Jouez vos trois 7 avec le 3 et le 6.
lesson-pao-de-kuai-pass = Trois dames battent vos 7. Sans brelan plus fort, vous devez passer : le pli est fini, et le bot entame le suivant. Dans une vraie manche, une passe forcée ou un coup unique se joue tout seul. Cliquez sur « Passer ».
lesson-pao-de-kuai-pair = Deux cartes de même valeur forment une paire, et seule une paire plus forte y répond. Votre as est plus fort, mais il est seul. Cliquez encore sur « Passer ».
lesson-pao-de-kuai-straight = Cinq cartes consécutives ou plus forment une suite. Elle est battue par une suite plus haute de même longueur, et vous en avez une. Cliquez sur votre 10 pour la choisir, puis sur « Jouer ».
lesson-pao-de-kuai-lead = Voilà à quoi servent les fortes cartes : elles reprennent la main, et même une petite carte peut alors partir. Jouez votre 8.
lesson-pao-de-kuai-score = Vous avez posé toutes vos cartes avant le bot. Le perdant vous paie 1 point par carte restante, soit 2, et votre bombe en ajoute 10. Qui n’a plus qu’une carte ne paie rien.
lesson-pao-de-kuai-end = On peut aussi jouer des paires ou des brelans qui se suivent. Et quand le joueur suivant n’a plus qu’une carte, toute carte jouée seule doit être votre plus forte. « Règles » montre tout cela en images, et « Conseil » propose un coup.

lesson-tien-len-aim = Voici vos 13 cartes : pour gagner, posez-les toutes avant les autres. Elles sont triées de la plus faible à la plus forte : le 3, puis le 4, et ainsi de suite jusqu’à l’as. Le 2 est au-dessus de tout.
lesson-tien-len-open = Le joueur qui a la plus faible carte commence, et doit la jouer. Cliquez sur votre 3♠, puis sur « Jouer ».
lesson-south-suit = Une carte seule est battue par une plus forte. À valeur égale, l’enseigne décide, de la plus faible à la plus forte : ♠ ♣ ♦ ♥. Votre 9♥ bat donc le 9♠. Jouez-le.
lesson-south-chop = Un 2 est dur à battre avec une seule carte. Mais trois paires qui se suivent le battent aussi. Cela s’appelle couper, et vous rapporte des points. Jouez ensemble vos 10, vos valets et vos dames.
lesson-south-run = Le bot a passé : à vous d’entamer, avec la combinaison de votre choix. Trois cartes consécutives ou plus forment une suite, quelles que soient les enseignes. Jouez 5, 6 et 7.
lesson-south-pass = Seule une suite plus haute de trois cartes y répond, et vous n’en avez pas. Cliquez sur « Passer ». Vous pouvez passer quand vous voulez, mais vous ne jouez alors plus jusqu’à la prochaine entame.
lesson-south-pair = Deux cartes de même valeur forment une paire, et une paire plus forte la bat. Jouez vos as.
lesson-south-end = Vous avez fini en premier. Ne gardez pas trop vos 2 : le dernier paie ceux qui lui restent en main, et qui n’a rien posé du tout paie davantage. « Règles » montre chaque combinaison en images, et « Conseil » propose un coup.
lesson-north-suit = Une carte seule est battue par une plus forte de la même enseigne : pique sur pique. Jouez votre 9♠.
lesson-north-two = Vous n’avez pas de pique plus fort. Mais un 2 bat une carte seule de n’importe quelle enseigne. Jouez votre 2♥.
lesson-north-pair = Le bot a passé : à vous d’entamer, avec la combinaison de votre choix. Une paire, ce sont deux cartes de même valeur et de même teinte, rouge ou noire. Jouez vos 5 rouges.
lesson-north-pass = Seule une paire rouge plus forte y répond, et vos dames sont noires. Cliquez sur « Passer ». Vous pouvez passer quand vous voulez, mais vous ne jouez alors plus jusqu’à la prochaine entame.
lesson-north-colour = Cette paire est noire : cette fois, vos dames la battent. Jouez-les.
lesson-north-run = Trois cartes consécutives ou plus, toutes de la même enseigne, forment une suite. Jouez vos trèfles, du 6 au valet.
lesson-north-end = Vous avez fini en premier, ce qui vaut 1 point par joueur derrière vous. On peut aussi jouer trois ou quatre cartes de même valeur. « Règles » montre chaque combinaison en images, et « Conseil » propose un coup.

lesson-gomoku-aim = Vous avez les Noirs. Pour gagner, alignez cinq pions côte à côte : à l’horizontale, à la verticale ou en diagonale. Les pions se posent aux intersections. Cliquez sur le cercle bleu, au centre.
lesson-gomoku-two = On joue chacun son tour, et un pion posé ne bouge plus. Gardez les vôtres groupés. Posez-en un à côté du premier.
lesson-gomoku-three = Alignez-en maintenant trois, avec de la place aux deux bouts. C’est un trois ouvert, et l’adversaire doit le bloquer.
lesson-gomoku-build = Les Blancs ont bloqué un bout : à elle seule, cette ligne ne peut plus gagner. Commencez-en une deuxième tout près, que la première aidera plus tard.
lesson-gomoku-block-three = Les Blancs ont à leur tour un trois ouvert. Si vous le laissez, il devient un quatre libre aux deux bouts, et vous ne pourrez en fermer qu’un. Bloquez-le maintenant.
lesson-gomoku-block-four = Les Blancs ont aligné quatre pions : un de plus, et ils gagnent. Un quatre se bloque toujours sur-le-champ.
lesson-gomoku-fork = On gagne en créant deux menaces d’un seul pion. Celui-ci forme un quatre à l’horizontale et un trois ouvert à la verticale. Les Blancs ne peuvent pas bloquer les deux.
lesson-gomoku-open-four = Les Blancs ont dû bloquer le quatre. Faites maintenant de votre trois ouvert un quatre libre aux deux bouts.
lesson-gomoku-five = Les Blancs n’ont pu fermer qu’un bout. Posez le cinquième pion.
lesson-gomoku-end = Avant chaque coup, repérez les trois ouverts et les quatre de l’adversaire. Cherchez ensuite un point où deux de vos lignes se croisent. Face à un bot, « Conseil » propose un coup et dit pourquoi.

lesson-battleship-place = Cachez d’abord votre flotte. Faites glisser un navire pour le déplacer, cliquez dessus pour le tourner. Les navires ne doivent pas se toucher, même par un coin. Quand leur position vous convient, cliquez sur « Valider ».
lesson-battleship-fire = La grande grille cache la flotte du bot. Pour gagner, coulez-la tout entière avant qu’il ne coule la vôtre. Cliquez sur la case marquée, F5, pour y tirer.
lesson-battleship-miss = Ce rond est un tir à l’eau, qui met fin à votre tour. La petite grille montre où le bot a tiré chez vous. Tirez maintenant en C4.
lesson-battleship-hit = Touché : vous rejouez. Les navires sont droits, donc le reste de celui-ci est au-dessus, en dessous ou à côté. Essayez C5.
lesson-battleship-line = Deux cases touchées donnent le sens du navire. Restez sur cette ligne et tirez en C3.
lesson-battleship-sunk = Coulé ! Comme les navires ne se touchent jamais, l’eau autour d’une épave est hachurée : inutile d’y tirer. Sous la grille, vous voyez les navires encore à flot.
lesson-battleship-finish = Nous voici plus loin dans la manche. Il reste un navire de trois cases, que vous avez touché une fois, en J5. À vous de le couler.
lesson-battleship-end = Espacez vos tirs, là où le plus long navire à flot peut encore tenir, et achevez toujours un navire touché. Dans certains salons, on joue avec cinq navires et un seul tir par tour : « Règles » vous le dira.

lesson-tron-aim = Vous êtes le pilote entouré d’un cercle. Un pilote ne s’arrête jamais, et le dernier en course gagne. Après le compte à rebours, dirigez-vous avec les flèches.
lesson-tron-turn = Appuyez sur une flèche pour tourner.
lesson-tron-turn-again = Tournez encore une fois.
lesson-tron-trail = Chaque pilote laisse une trace. Heurter une trace, même la vôtre, vous élimine, et le bord aussi. Il n’y a pas de marche arrière, mais deux virages rapides font un demi-tour.
lesson-tron-room = On se bat donc pour l’espace. Coupez la route à l’autre pilote pour l’enfermer du côté le plus petit. Longez ensuite les murs, pour faire durer le vôtre.
lesson-tron-ride = Tenez plus longtemps que le bot.
lesson-tron-end = C’était une course, et un match en compte plusieurs. Vous marquez 1 point par pilote éliminé avant vous. Les vraies courses vont en général plus de deux fois plus vite : regardez loin devant.

## Why Hint suggests a move in Gomoku

gomoku-why-five = { $point } aligne cinq pions.
gomoku-why-blocks-four = { $point } bloque un quatre, qui allait devenir un cinq.
gomoku-why-open-four = { $point } menace de faire cinq à deux endroits, et un seul peut être bloqué.
gomoku-why-four-and-three = { $point } forme à la fois un quatre et un trois ouvert.
gomoku-why-four = { $point } forme un quatre, qu’il faut bloquer : vous gardez l’initiative.
gomoku-why-blocks-three = { $point } empêche un quatre que vous ne pourriez plus bloquer.
gomoku-why-two-threes = { $point } forme deux trois ouverts à la fois.
gomoku-why-three = { $point } forme un trois ouvert, qui exige une réponse.
gomoku-why-spoils-fork = En { $point }, l’adversaire créerait deux menaces à la fois.
gomoku-why-hinders = { $point } gêne les lignes de l’adversaire.
gomoku-why-builds = { $point } renforce vos lignes pour attaquer plus tard.

## What speaks for a play or a pass at cards. Hint and the review both say these, after naming it.

cards-why-goes-out = Ce coup vide la main.
cards-why-only-choice = Les règles ne permettent rien d’autre.
cards-why-sure = Après ce coup, personne ne peut empêcher de finir.
cards-why-collects = Ce coup rapporte { $points ->
    [one] { $points } point
   *[other] { $points } points
}, s’il n’est pas battu.
cards-why-stops-last-card = Un joueur n’a plus qu’une carte, et cela lui laisse le moins de chances.
cards-why-two-in-time = Ce coup place un 2 à temps, car il ne faut pas finir dessus.
cards-why-avoids-freezing = Vous posez au moins une carte. Qui n’en pose aucune paie plus cher.
cards-why-keeps-lead = Aucune des cartes encore cachées ne bat ce coup : il garde la main.
cards-why-highest = Les cartes encore cachées n’offrent rien de plus fort dans ce type : ce coup gardera sans doute la main.
cards-why-sheds-many = Ce coup vous débarrasse de beaucoup de cartes à la fois.
cards-why-loose-card = Ce coup écoule une petite carte qui n’entre dans aucune combinaison.
cards-why-keeps-kickers = Cette carte est isolée, et de plus petites pourront accompagner un brelan.
cards-why-cheapest = C’est le plus petit coup qui monte : les fortes cartes restent en main.
cards-why-breaks-nothing = Les autres combinaisons restent intactes.
cards-why-keeps-combinations = Toute réponse casserait une combinaison.
cards-why-saves-high-cards = Les fortes cartes restent pour le bon moment.
cards-why-tried = C’est ce qui a le mieux réussi contre de nombreuses mains adverses possibles.
