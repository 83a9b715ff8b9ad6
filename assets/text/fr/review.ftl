review = Analyse
review-working = Analyse de la manche…
review-percent = Terminé à { $percent } %
review-no-moves = Aucun coup n’a été joué dans cette manche : il n’y a rien à analyser.
review-no-notes = Aucun coup marquant.
review-notes = COUPS MARQUANTS
review-show-why = Pourquoi ?
review-retry = Réessayer
review-closed = L’analyse a été fermée, car votre manche a commencé.
review-blunder = gaffe
review-mistake = erreur
review-good = bien
review-faultless = sans faute
review-blunders = { $count ->
    [one] { $count } gaffe
   *[other] { $count } gaffes
}
review-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
review-or = { $first } ou { $last }
practice-from = Nouvel essai depuis le coup { $n }
practice-restart = Recommencer
practice-back = Retour à l’analyse

## Gomoku. $side is one of the next two, and $points is one point or a choice of several.

gomoku-side-black = Les Noirs
gomoku-side-white = Les Blancs
gomoku-review-graph = QUI MENAIT
gomoku-review-level = La position est à peu près égale.
gomoku-review-ahead = { $side } ont l’avantage.
gomoku-review-winning = { $side } ont une position gagnante.
gomoku-review-lost = { $n }. { $point } coûte la manche
gomoku-review-risked = { $n }. { $point } pouvait perdre
gomoku-review-overlooked = { $n }. { $point } ignore une menace
gomoku-review-missed = { $n }. { $point } rate un gain
gomoku-review-found = { $n }. { $point } trouve le gain
gomoku-review-weak = { $n }. { $point } est une erreur
gomoku-review-holds = Il fallait défendre en { $points }.
gomoku-review-longer = Un jeu parfait gagnait déjà, mais { $points } résistait bien plus longtemps.
gomoku-review-wins = On gagnait en jouant { $points }.
gomoku-review-better = Mieux valait jouer { $points }.
gomoku-reason-allowed = { $start ->
    [five] { $side } avaient un quatre.
    [open-four] { $side } avaient un trois ouvert.
    [fork] { $side } pouvaient alors créer deux menaces à la fois, en { $point }.
    [trap] { $side } pouvaient alors former, en { $point }, un quatre dont la parade est interdite.
   *[threats] { $side } pouvaient alors forcer le gain en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, à partir de { $point }.
}
gomoku-reason-missed = { $start ->
    [five] { $side } pouvaient aligner cinq pions.
    [open-four] { $side } pouvaient former un quatre ouvert.
    [fork] { $side } pouvaient créer deux menaces à la fois.
    [trap] { $side } pouvaient former un quatre dont la parade est interdite.
   *[threats] { $side } pouvaient forcer le gain en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
}
gomoku-reason-found = { $side } forcent maintenant le gain en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
gomoku-reason-lost = Après ce coup, toutes les défenses essayées perdent.
gomoku-reason-weak = Ce coup cède beaucoup de terrain à l’adversaire.

## Battleship. $chance and $best are percentages.

battleship-review-title = Probabilité d’un navire dans chaque case, en %, d’après ce que savait { $name }
battleship-review-graph = TIRS AU BUT
battleship-review-thin-line = Trait fin : selon la visée
battleship-review-gunner = visée { $skill } % · chance { $luck } { $count ->
    [one] tir
   *[other] tirs
}
battleship-review-chance = Ce tir avait { $chance } % de chances de toucher, et la meilleure case { $best } %.
battleship-review-better = Mieux valait tirer en { $cells }.
battleship-reason-no-room = Aucun navire à flot ne pouvait tenir là.
battleship-reason-left-wounded = Un navire était touché, mais pas coulé. Ce tir avait { $chance } % de chances, contre { $best } % près de la case touchée.
battleship-reason-unlikely = Ce tir avait { $chance } % de chances, contre { $best } % pour la meilleure case.

## Cards. $what is some cards, or the word for a pass.

cards-review-graph = CHANCES DE FINIR PREMIER
cards-review-to-beat = Sur la table, posé par { $name }
cards-review-lead = { $name } entame
cards-review-played = Joué
cards-review-instead = Mieux
cards-review-hand = Ce qu’avait { $name }. Les autres mains étaient inconnues.
cards-review-best = Aucun meilleur choix n’a été trouvé.
cards-review-fine = Aucun autre choix n’était nettement meilleur.
cards-review-slightly = Il y avait un peu mieux : { $what }.
cards-review-forced = Il n’y avait pas le choix.
cards-review-better = Mieux : { $what }.
cards-review-chances = Les chances de finir premier étaient de { $chance } % après ce coup, contre { $best } % après le meilleur.
cards-review-points = Coût moyen, en points : { $points }.
cards-flaw-missed-way-out = Il y avait un moyen sûr de finir premier.
cards-flaw-stranded-twos = Ce choix laisse un 2 pour la fin, ce qui est pénalisé.
cards-flaw-let-through = Passer laisse le champ libre à un joueur qui n’a qu’une carte.
cards-flaw-fed = Ce coup fait le jeu d’un joueur qui n’a qu’une carte.
cards-flaw-missed-points = Ce choix laisse filer les points d’une bombe ou d’une coupe.
cards-flaw-risked-freezing = C’était risquer de ne poser aucune carte, ce qui coûte plus cher.
cards-flaw-broke = Ce coup casse une combinaison.
cards-flaw-spent-high = Ce coup dépense trop tôt une forte carte.
cards-flaw-passed-cheap = Passer fait rater l’occasion d’écouler des cartes à peu de frais.
cards-flaw-played-kicker = Ce coup dépense un tour pour ce qu’un brelan pouvait emporter.
cards-flaw-more-plays = Il fallait ensuite { $plays } coups pour vider la main, au lieu de { $best }.
cards-flaw-gave-up-lead = Ce coup laisse passer une bonne chance de prendre la main.
cards-flaw-fewer-cards = Ce coup écoule moins de cartes que possible.
cards-flaw-too-soon = Ces cartes valaient davantage plus tard dans la manche.
cards-flaw-kept-lower = Ce coup garde une carte plus faible, plus dure à écouler ensuite.
cards-flaw-easier-to-beat = Ce coup, plus facile à battre, laisse le suivant écouler plus petit.

## Tron. $way is one of the next four, as on the screen.

tron-review-up = vers le haut
tron-review-right = à droite
tron-review-down = vers le bas
tron-review-left = à gauche
tron-review-graph = TERRITOIRE
tron-review-time = Après { $seconds } s
tron-review-shading = Chaque case a la couleur du pilote qui pouvait l’atteindre en premier.
tron-review-leader = { $name } en a le plus : { $cells }.
tron-review-lost = { $name } perd la course en allant { $way }
tron-review-costly = { $name } fait sa pire erreur en allant { $way }
tron-review-better = Aller { $way } aurait laissé { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
} à parcourir, contre { $theirs } pour { $name }.
tron-reason-head-on = Ce choix mène à un choc de face avec un autre pilote.
tron-reason-crashed = C’est le crash, alors qu’une autre voie était libre.
tron-reason-closing-walls = Ce choix cède trop de place aux murs qui avancent.
tron-reason-smaller-space = Ce choix mène du côté le plus petit. Cases restantes : { $cells }.
tron-reason-wasted-space = Le pilote gaspille une partie de son espace. Cases restantes : { $cells }.
tron-reason-cut-off = Le pilote se laisse couper la route. Cases restantes : { $cells }.
tron-reason-gave-ground = Le pilote cède du terrain. Cases restantes : { $cells }.
