# The rules pages. A figure has a title, and a caption whose id ends in "-caption".

rules-aim = But du jeu
rules-playing = Déroulement
rules-scoring = Points
rules-controls = Souris et clavier

## All card games

cards-rules-trick = Le tour de jeu
cards-rules-combinations = Combinaisons
cards-rules-contests = Qui bat quoi
cards-rules-reading = Une combinaison est battue par une plus forte du même type, avec autant de cartes. Sur chaque image, les cartes de droite battent celles de gauche.
cards-rules-beats = { $answer } bat { $table }.
cards-rules-fails = { $answer } ne bat pas { $table }.
cards-rules-ranks = Valeurs
cards-rules-ranks-caption = De la plus faible à la plus forte. Le 2 est au-dessus de l’as.
cards-rules-winner-leads = Le gagnant de la donne précédente entame. À la première donne, c’est le joueur qui a la plus faible carte, et elle doit faire partie de son coup.
cards-rules-lowest-leads = Le joueur qui a reçu la plus faible carte entame, et elle doit faire partie de son coup.
cards-rules-pair = Paire
cards-rules-pair-caption = Deux cartes de même valeur.
cards-rules-longer = Plus long ne gagne pas
cards-rules-longer-caption = La réponse doit compter autant de cartes que le coup à battre.
cards-rules-mouse = Cliquez sur une carte : le reste de la réponse est choisi avec elle. Pour une suite, cliquez sur ses deux bouts. Glisser le long de la main retient le meilleur coup parmi les cartes survolées, et un clic sur le tapis les repose. Un double clic, un clic droit ou un glissement vers la table les joue.
cards-rules-arranging = Faites glisser les cartes choisies de côté pour les ranger à votre gré. « Grouper » rassemble votre main en combinaisons. « Conseil » choisit un bon coup et dit pourquoi.
cards-rules-automatic = Un tour qui n’a qu’une réponse se joue tout seul.
cards-rules-automatic-pass = Le jeu attend alors un temps variable avant de passer, pour ne rien trahir ; les réglages permettent de désactiver cela.
cards-rules-keys = ← et → parcourent votre main, Espace choisit une carte, la virgule et le point la déplacent. Entrée joue, P passe, H donne un conseil, A groupe, S trie, L montre le dernier pli et Échap annule la sélection. T ouvre le chat.

## Tiến lên

cards-rules-tien-len-aim = Posez vos 13 cartes avant les autres.
cards-rules-suits = Enseignes
cards-rules-suits-caption = À valeur égale, de la plus faible à la plus forte. Le 3♠ est donc la carte la plus faible, et le 2♥ la plus forte.
cards-rules-tien-len-trick = Un joueur entame avec la combinaison de son choix. À tour de rôle, les autres montent, c’est-à-dire battent le dernier coup, ou passent. On continue tant que quelqu’un peut répondre : c’est un pli. Qui passe ne joue plus dans ce pli. Le dernier à avoir joué entame le suivant ; s’il n’a plus de cartes, c’est le joueur d’après.
cards-rules-clockwise = On joue dans le sens horaire.
cards-rules-counter-clockwise = On joue dans le sens antihoraire.
cards-rules-triple = Brelan
cards-rules-triple-caption = Trois cartes de même valeur.
cards-rules-quad = Carré
cards-rules-quad-caption = Les quatre cartes d’une même valeur.
cards-rules-quad-chops-two = Un carré coupe un 2
cards-rules-quad-chops-two-caption = Tout carré bat un 2 seul, bien qu’il soit d’un autre type.
cards-rules-quad-chops-twos = Un carré coupe deux 2
cards-rules-quad-chops-twos-caption = Tout carré bat une paire de 2.
cards-rules-places = Vous gagnez 1 point par joueur qui finit après vous, et en perdez 1 par joueur qui a fini avant. Qui abandonne prend la pire place encore libre.
cards-rules-out-on-two = Si votre dernier coup contient un 2, vous prenez la pire place encore libre.
cards-rules-chop-pays = Le dernier joueur coupé dans un pli paie tout ce qui y a été coupé, sauf s’il a déjà fini.
cards-rules-leftovers = Si le dernier de la donne a encore des cartes payantes en main, il paie ces restes à l’avant-dernier (thối).
cards-rules-frozen = Qui n’a rien posé quand le premier joueur finit est gelé (cóng). Les joueurs gelés se partagent la dernière place et paient au gagnant 2 points par adversaire, plus leurs restes.
cards-rules-feeding = Servir la dernière carte (đền bài) : le joueur suivant n’a qu’une carte, vous jouez une carte seule, et il finit premier en la battant. Si vous pouviez jouer une carte plus forte qui l’aurait arrêté, vous remboursez aux autres tout ce qu’ils paient au gagnant, hors coupes. Vous ne risquez rien avec votre plus forte carte jouable, en passant, ou avec une combinaison de plusieurs cartes.

## Northern Tiến lên

cards-rules-north-single = Carte seule
cards-rules-north-single-caption = Une carte. Elle est battue par une plus forte de la même enseigne.
cards-rules-north-pair = Paire
cards-rules-north-pair-caption = Deux cartes de même valeur, rouges ou noires toutes les deux. Elle est battue par une paire plus forte de cette teinte.
cards-rules-north-triple = Brelan
cards-rules-north-triple-caption = Trois cartes de même valeur. Il est battu par un brelan plus fort dans les trois mêmes enseignes.
cards-rules-north-run = Suite
cards-rules-north-run-caption = Au moins trois cartes consécutives de la même enseigne, jusqu’à l’as. Elle est battue par une suite plus haute dans cette enseigne.
cards-rules-north-run-to-two = Suite qui finit sur un 2
cards-rules-north-run-to-two-caption = Dans ce salon, une suite peut dépasser l’as.
cards-rules-north-other-suit = Une autre enseigne ne gagne pas
cards-rules-north-other-suit-caption = Le roi est plus fort, mais on ne répond pas à un trèfle par un cœur.
cards-rules-north-other-colour = Une autre teinte ne gagne pas
cards-rules-north-other-colour-caption = On ne répond pas à une paire rouge par une noire.
cards-rules-north-any-two = Un 2 bat toute enseigne
cards-rules-north-any-two-caption = Un 2 bat toute autre carte seule. Entre deux 2, la plus forte enseigne l’emporte.
cards-rules-north-two-twos = Deux 2 battent toute paire
cards-rules-north-two-twos-caption = Peu importe leur teinte. Ils sont battus par les deux autres 2, si le 2♥ en fait partie.
cards-rules-north-three-twos = Trois 2 battent tout brelan
cards-rules-north-three-twos-caption = Dans ce salon, peu importent leurs enseignes.
cards-rules-north-values = Certaines cartes sont payantes : un 2 noir vaut 1 point, un 2 rouge en vaut 2, et un carré 4.

## Southern Tiến lên

cards-rules-south-single = Carte seule
cards-rules-south-single-caption = Une carte. À valeur égale, la plus forte enseigne l’emporte.
cards-rules-south-run = Suite
cards-rules-south-run-caption = Au moins trois cartes consécutives, toutes enseignes permises, sans 2. La plus haute carte décide.
cards-rules-south-pairs = Suite de paires
cards-rules-south-pairs-caption = Au moins trois paires dont les valeurs se suivent, sans 2.
cards-rules-chops = Coupes (chặt)
cards-rules-chop = Quelques fortes combinaisons battent les 2, et l’emportent les unes sur les autres, sans être du même type. Cela s’appelle couper, et rapporte des points.
cards-rules-pairs-chop-two = Trois paires coupent un 2
cards-rules-pairs-chop-two-caption = Toute suite de trois paires bat un 2 seul.
cards-rules-quad-chops-pairs = Un carré coupe trois paires
cards-rules-quad-chops-pairs-caption = Peu importent leurs valeurs.
cards-rules-four-pairs-chop = Quatre paires coupent tout cela
cards-rules-four-pairs-chop-caption = Une suite d’au moins quatre paires bat un 2, deux 2, trois paires ou un carré.
cards-rules-chop-after-pass = Avec quatre paires ou plus, vous pouvez couper même après avoir passé. C’est pourquoi la parole revient à qui a encore huit cartes ou plus.
cards-rules-instant-wins = Victoires d’office (tới trắng)
cards-rules-instant-win = Si vous recevez l’une de ces mains, vous gagnez sans jouer, et chaque adversaire vous paie 6 points. Les voici, à partir de la plus forte.
cards-rules-instant-win-counted = Si vous recevez l’une de ces mains, vous gagnez sans jouer, et chaque adversaire vous paie 26 points. Les voici, à partir de la plus forte.
cards-rules-every-rank = Toutes les valeurs
cards-rules-every-rank-caption = Du 3 à l’as, toutes enseignes permises.
cards-rules-four-twos = Les quatre 2
cards-rules-four-twos-caption = Les quatre plus fortes cartes.
cards-rules-five-pairs = Suite de cinq paires
cards-rules-five-pairs-caption = Leurs valeurs se suivent.
cards-rules-six-pairs = Six paires
cards-rules-six-pairs-caption = De n’importe quelles valeurs.
cards-rules-card-count = La donne s’arrête dès qu’un joueur finit. Les autres paient 1 point par carte restante, plus les cartes payantes ci-dessous. Qui n’a rien posé est gelé (cóng) et paie 26 points.
cards-rules-south-values = Certaines cartes sont payantes : un 2 noir vaut 1 point, un 2 rouge en vaut 2, une suite de trois paires 3, un carré 4, et une suite de quatre paires ou plus 6.

## Pao De Kuai

cards-rules-pao-de-kuai-aim = Posez toutes vos cartes avant les autres. Seules les valeurs comptent, jamais les enseignes.
cards-rules-deck-16 = Chacun a 16 cartes. Le paquet ne contient que trois as et un seul 2.
cards-rules-deck-15 = Chacun a 15 cartes. Le paquet ne contient que trois rois, un as et un seul 2.
cards-rules-pao-de-kuai-trick = Un joueur entame avec la combinaison de son choix. Dans le sens horaire, les autres montent, c’est-à-dire battent le dernier coup, ou passent. On continue jusqu’à ce que tous les autres aient passé : c’est un pli. Le dernier à avoir joué entame le suivant.
cards-rules-back-after-pass = Après avoir passé, vous pouvez encore jouer dans le même pli.
cards-rules-must-beat = Si vous pouvez monter, c’est obligatoire, même avec une bombe. Vous ne passez que si c’est impossible.
cards-rules-may-pass = Vous pouvez passer même si vous avez de quoi monter.
cards-rules-pao-de-kuai-lead = Le gagnant de la donne précédente entame. À la première donne, c’est le joueur qui a le 3♠ ou, à défaut, la plus faible carte. Il entame avec les cartes de son choix.
cards-rules-last-card = Tant que le joueur suivant n’a qu’une carte (报单), toute carte jouée seule doit être votre plus forte, et vous devez monter sur une carte seule si vous le pouvez.
cards-rules-single = Carte seule
cards-rules-single-caption = N’importe quelle carte.
cards-rules-pairs = Suite de paires
cards-rules-pairs-caption = Au moins deux paires dont les valeurs se suivent.
cards-rules-straight = Suite
cards-rules-straight-caption = Au moins cinq cartes consécutives, sans le 2.
cards-rules-triple-with-two = Brelan + 2 cartes
cards-rules-triple-with-two-caption = Trois cartes de même valeur, et deux autres au choix. Ces cartes d’accompagnement, ici en gris, ne comptent jamais : mettez-y vos plus mauvaises.
cards-rules-triple-with-one = Brelan + 1 carte
cards-rules-triple-with-one-caption = Dans ce salon, une seule carte d’accompagnement par brelan suffit aussi (三带一). La réponse en prend autant que le coup à battre.
cards-rules-airplane = Avion
cards-rules-airplane-caption = Au moins deux brelans consécutifs, accompagnés de deux cartes chacun.
cards-rules-four-with = Carré accompagné
cards-rules-four-with-caption = Quatre cartes de même valeur, plus deux ou trois autres. Jouées ainsi, elles ne sont pas une bombe.
cards-rules-bomb = Bombe
cards-rules-bomb-caption = Les quatre cartes d’une même valeur.
cards-rules-short-play = À votre tout dernier coup, l’accompagnement peut être incomplet s’il ne vous reste pas assez de cartes.
cards-rules-short-lead = À votre tout dernier coup, l’accompagnement peut être incomplet s’il ne vous reste pas assez de cartes, mais seulement à l’entame.
cards-rules-whole-bombs = Une bombe ne peut pas être séparée (炸弹不可拆) : ses cartes ne se jouent qu’ensemble, et ne servent jamais d’accompagnement. Devant une dernière carte, votre carte seule doit être la plus forte hors de vos bombes.
cards-rules-aces-no-bomb = Les trois as forment un simple brelan, pas une bombe.
cards-rules-other-kind = Un autre type ne gagne pas
cards-rules-other-kind-caption = Même très forte, une paire ne répond pas à une carte seule.
cards-rules-bomb-beats-all = Une bombe bat tout
cards-rules-bomb-beats-all-caption = Elle répond à n’importe quel coup, et seule une bombe plus forte la bat.
cards-rules-three-aces = Trois as font une bombe
cards-rules-three-aces-caption = Joués seuls, ils sont la plus forte bombe dans ce salon.
cards-rules-pao-de-kuai-score = La donne s’arrête dès qu’un joueur finit. Chaque perdant lui paie 1 point par carte restante : rien s’il n’en a qu’une, le double s’il est capot, sans avoir posé une seule carte (关门). Qui abandonne paie les cartes qu’il a en main.
cards-rules-bomb-score = Une bombe qui n’est pas battue rapporte 10 points par adversaire, quel que soit le gagnant de la donne.
cards-rules-ten-of-hearts = Qui reçoit le dix de cœur gagne ou paie le double pour les cartes restantes.

## Gomoku

gomoku-rules-aim = Alignez avant l’adversaire cinq de vos pions côte à côte : à l’horizontale, à la verticale ou en diagonale.
gomoku-rules-freestyle = Dans ce salon, une ligne de plus de cinq pions gagne aussi.
gomoku-rules-standard = Dans ce salon, la ligne doit compter exactement cinq pions.
gomoku-rules-caro = Au Caro, la ligne doit compter exactement cinq pions, sans être bloquée aux deux bouts par l’adversaire.
gomoku-rules-renju = Au Renju, les Blancs gagnent avec cinq pions ou plus, et les Noirs avec cinq exactement.
gomoku-rules-five = Cinq pions alignés
gomoku-rules-five-caption = Les Noirs ont gagné.
gomoku-rules-six-wins = Six pions alignés
gomoku-rules-six-wins-caption = Cela gagne aussi.
gomoku-rules-six-fails = Six pions alignés
gomoku-rules-six-fails-caption = Cela ne gagne pas, et la manche continue.
gomoku-rules-closed-five = Cinq, bloqués aux deux bouts
gomoku-rules-closed-five-caption = Cela ne gagne pas. Le bord du plateau, lui, ne bloque rien.
gomoku-rules-playing = Les Noirs commencent. Chacun pose à son tour un pion sur une intersection libre. Les pions ne se déplacent pas et ne se capturent pas. Si le plateau est plein, la manche est nulle. Pour reprendre un coup ou faire nulle, il faut l’accord de l’adversaire.
gomoku-rules-swap2 = Le joueur qui ouvre pose trois pions : un noir, un blanc, un noir. L’autre choisit sa couleur, ou bien ajoute un blanc et un noir et lui laisse le choix. Les Blancs jouent ensuite.
gomoku-rules-threats = Menaces
gomoku-rules-four = Un quatre
gomoku-rules-four-caption = Un pion de plus en ferait cinq : les Blancs doivent bloquer tout de suite.
gomoku-rules-open-three = Un trois ouvert
gomoku-rules-open-three-caption = Les Blancs doivent bloquer un bout. Sinon, il devient un quatre libre aux deux bouts, qui est imparable.
gomoku-rules-fork = Deux menaces à la fois
gomoku-rules-fork-caption = Un pion noir sur le cercle forme un quatre et un trois ouvert. Les Blancs ne peuvent en bloquer qu’un : c’est ainsi que l’on gagne.
gomoku-rules-fouls = Coups interdits aux Noirs
gomoku-rules-foul = Pour compenser l’avantage du premier coup, les Noirs ne peuvent pas jouer sur ces intersections, sauf si le pion en aligne aussi cinq exactement. Elles sont marquées sur le plateau. Les Blancs peuvent jouer partout.
gomoku-rules-double-three = Double trois ouvert
gomoku-rules-double-three-caption = Un seul pion formerait les deux.
gomoku-rules-double-four = Double quatre
gomoku-rules-double-four-caption = Un seul pion formerait les deux. Un quatre avec un trois ouvert est permis.
gomoku-rules-overline = Six ou plus
gomoku-rules-overline-caption = Ce pion rendrait la ligne trop longue.
gomoku-rules-score = Une victoire vaut 1 point, et l’ouverture change de camp à chaque revanche.
gomoku-rules-clock = Qui épuise le temps de sa pendule a perdu.
gomoku-rules-keys = Cliquez sur une intersection pour y poser un pion. Les flèches déplacent un curseur, Entrée ou Espace y pose un pion. M numérote les coups, H donne un conseil face à un bot, U demande à reprendre un coup et D propose la nulle ; Y accepte, N refuse. En Swap2, B prend les noirs, W les blancs, et A ajoute deux pions. T ouvre le chat, Échap en sort.

## Battleship

battleship-rules-aim = Cachez votre flotte sur votre grille, puis coulez celle de l’adversaire avant qu’il ne coule la vôtre. Une victoire vaut 1 point.
battleship-rules-fleet = La flotte
battleship-rules-placing = Les deux joueurs placent leurs navires en même temps, à l’horizontale ou à la verticale. Le premier prêt ouvre le feu.
battleship-rules-russian-fleet = Dix navires
battleship-rules-russian-fleet-caption = Un de quatre cases, deux de trois, trois de deux et quatre d’une case.
battleship-rules-apart = Pas de contact entre navires
battleship-rules-apart-caption = Pas même par un coin, comme ces deux-là.
battleship-rules-hasbro-fleet = Cinq navires
battleship-rules-hasbro-fleet-caption = Un porte-avions de cinq cases, un cuirassé de quatre, un croiseur et un sous-marin de trois, un torpilleur de deux.
battleship-rules-touching = Le contact est permis
battleship-rules-touching-caption = Deux cases touchées côte à côte peuvent donc être à deux navires différents.
battleship-rules-firing = Les tirs
battleship-rules-russian = Tirez sur une case de la grille adverse. Si vous touchez, vous rejouez ; sinon, c’est à l’adversaire.
battleship-rules-hasbro = Chacun tire à son tour sur une case de la grille adverse. On annonce quel navire est touché.
battleship-rules-salvo = Chacun tire à son tour autant de coups qu’il lui reste de navires à flot, et les résultats tombent tous ensemble. On annonce quels navires sont touchés.
battleship-rules-miss = À l’eau
battleship-rules-miss-caption = Il n’y a pas de navire ici.
battleship-rules-hit = Touché
battleship-rules-hit-caption = Le reste du navire est au-dessus, en dessous ou à côté.
battleship-rules-sunk = Coulé
battleship-rules-sunk-caption = Toutes les cases du navire sont touchées.
battleship-rules-sunk-ring = Coulé
battleship-rules-sunk-ring-caption = Toutes les cases du navire sont touchées. Aucun autre ne peut être dans l’eau hachurée qui l’entoure.
battleship-rules-keys = Faites glisser un navire pour le déplacer, cliquez dessus pour le tourner. Cliquez sur une case pour y tirer. Vous pouvez aussi viser avec les flèches, et tirer avec Entrée ou Espace.
battleship-rules-salvo-keys = Un clic ou Espace marque une case pour la salve, puis Entrée fait feu quand toutes sont marquées.

## Tron

tron-rules-aim = Restez le dernier en course. Tout le monde avance en même temps, sans jamais s’arrêter, en laissant une trace.
tron-rules-trail = Une trace est un mur
tron-rules-trail-caption = Toute trace vous élimine, même la vôtre. Le bord aussi.
tron-rules-head-on = De plein fouet
tron-rules-head-on-caption = Deux pilotes qui se percutent de face ou entrent dans la même case sont éliminés tous les deux.
tron-rules-cut-off = Couper la route
tron-rules-cut-off-caption = Enfermez un pilote dans un espace plus petit que le vôtre : il manquera de place avant vous.
tron-rules-steering = Vous pouvez tourner à gauche ou à droite, mais il n’y a pas de marche arrière. Jusqu’à trois virages rapides sont mémorisés : deux appuis suffisent pour un demi-tour.
tron-rules-trails-stay = La trace d’un pilote éliminé reste un obstacle pour tous.
tron-rules-trails-vanish = La trace d’un pilote éliminé s’efface et libère la place.
tron-rules-boost = Un turbo double votre vitesse pendant une demi-seconde. Vous en avez trois par course, sur la touche Espace.
tron-rules-score = Vous marquez 1 point par pilote éliminé avant vous. Les courses s’enchaînent jusqu’à la fin du match. Les retardataires partent à la course suivante. Quand il ne reste que des bots en piste, la fin se joue en accéléré.
tron-rules-keys = Tournez avec les flèches. Pour WASD (ZQSD), appuyez en course sur S ou D, puis sur Entrée. Vous pouvez choisir d’autres touches dans le salon, où un second pilote peut aussi vous rejoindre sur IJKL, sous son propre nom.
tron-rules-pausing = P met tout le monde en pause, deux fois par course et une minute au maximum ; n’importe qui peut relancer. Pour abandonner la course, maintenez A jusqu’à ce que la barre soit pleine, ou choisissez « Abandonner » dans le menu. F3 affiche les places et les positions.
