game-battleship = Bataille navale
rule-battleship-variant-russian = Règles russes
rule-battleship-variant-hasbro = Règles Hasbro
rule-battleship-variant-salvo = Salve

battleship-your-fleet = Votre flotte
battleship-their-waters = Eaux : { $name }
battleship-their-fleet = Flotte : { $name }
battleship-place = Placez votre flotte
battleship-place-hint = Faites glisser un navire pour le déplacer, cliquez pour le tourner. Le premier prêt ouvre le feu.
battleship-place-margin = Les navires ne se touchent pas : aucun ne va dans l’eau hachurée.
battleship-place-keys = Clavier : Espace choisit un navire, les flèches le déplacent, R le tourne, S mélange, Entrée valide.
battleship-placing = { $name } place ses navires
battleship-other-ready = { $name } a terminé et tirera en premier.
battleship-random = Au hasard
battleship-rotate = Pivoter
battleship-ready = Valider
battleship-fire = À vous de tirer
battleship-hit-again = Touché ! Rejouez
battleship-sunk-again = Coulé ! Rejouez
battleship-aim = Votre salve : { $aimed } sur { $count }
battleship-fire-salvo = Feu !
battleship-all-sunk = { $name } n’a plus de flotte
battleship-shout-sunk = { $ship } coulé !
battleship-your-shooting = Vos tirs
battleship-their-shooting = Tirs : { $name }
battleship-accuracy = { $hits } sur { $shots } au but · { $percent } %
battleship-no-shots = Aucun tir
battleship-log = { $name } tire en { $shots }
battleship-miss = { $cell } : à l’eau
battleship-hit = { $cell } : touché
battleship-sunk = { $cell } : coulé
battleship-hit-ship = { $cell } : { $ship } touché
battleship-sunk-ship = { $cell } : { $ship } coulé
battleship-ship = { $number ->
    [0] porte-avions
    [1] cuirassé
    [2] croiseur
    [3] sous-marin
    [4] torpilleur
   *[5] patrouilleur
}

battleship-already-placed = Votre flotte est déjà placée.
battleship-not-placed = Il faut d’abord placer les deux flottes.
battleship-ship-off-grid = Le navire en { $ship } dépasse de la grille.
battleship-bent = Le navire en { $ship } doit être horizontal ou vertical.
battleship-wrong-ships = Les navires doivent avoir pour longueurs { $lengths }.
battleship-overlapping = Les navires en { $a } et { $b } se chevauchent.
battleship-touching = Les navires en { $a } et { $b } se touchent.
battleship-shot-off-grid = Cette case est hors de la grille.
battleship-known = Vous savez déjà ce qu’il y a en { $cell }.
battleship-shots-due = { $count ->
    [one] Tirez un seul coup.
   *[other] Tirez exactement { $count } coups.
}

## On a phone
battleship-place-touch = Faites glisser un navire pour le déplacer. Touchez-le pour le choisir, puis encore pour le tourner.
battleship-afloat = Longueurs des navires à flot : { $lengths }
battleship-cell-ship = navire de { $length }
battleship-cell-picked = choisi
battleship-cell-margin = trop près d’un navire
battleship-cell-empty = vide
battleship-cell-miss = à l’eau
battleship-cell-hit = touché
battleship-cell-sunk = coulé
