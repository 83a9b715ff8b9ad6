game-gomoku = Gomoku
rule-variant = Variante
rule-gomoku-variant-freestyle = Libre
rule-gomoku-variant-standard = Cinq exactement
rule-gomoku-variant-renju = Renju
rule-gomoku-variant-caro = Caro
rule-size = Plateau
rule-size-15 = 15×15
rule-size-19 = 19×19
rule-size-20 = 20×20
rule-opening = Ouverture
rule-opening-free = Libre
rule-opening-swap2 = Swap2
rule-clock = Pendule
gomoku-summary = { $variant } { $size }×{ $size }
gomoku-black = noir
gomoku-white = blanc
gomoku-five = Cinq pions alignés, de { $from } à { $to }
gomoku-full-board = Plus aucun coup à jouer
gomoku-agreed = Nulle par accord mutuel
gomoku-numbers = Numéros
gomoku-hint = Conseil

gomoku-opening-stone = Swap2 : posez un pion { $colour }, { $number } sur { $count }
gomoku-choose = Choisissez votre couleur ; Blanc joue ensuite
gomoku-take-black = Prendre Noir
gomoku-take-white = Prendre Blanc
gomoku-add-two = Ajouter deux pions
gomoku-log-black = { $name } prend les noirs
gomoku-log-white = { $name } prend les blancs
gomoku-log-add-two = { $name } ajoute deux pions
gomoku-log-draw = { $name } accepte la nulle

gomoku-takeback = Annuler coup
gomoku-draw = Proposer nulle
gomoku-asks-takeback = { $name } demande à reprendre son coup
gomoku-asks-draw = { $name } propose la nulle
gomoku-asked = On attend que { $name } réponde
gomoku-declined = { $name } refuse
gomoku-accept = Accepter
gomoku-decline = Refuser

gomoku-off-board = Cette intersection est hors du plateau.
gomoku-occupied = Il y a déjà un pion en { $point }.
gomoku-forbidden = { $point } est interdit à Noir : { $foul }.
gomoku-overline = ce coup aligne six pions ou plus
gomoku-double-four = ce coup forme un double quatre
gomoku-double-three = ce coup forme un double trois
gomoku-choose-first = Choisissez d’abord une couleur.
gomoku-no-such-choice = Ce choix n’est pas possible maintenant.
gomoku-already-asked = La demande a déjà été faite. Attendez le prochain coup.
gomoku-nothing-to-take-back = Vous n’avez aucun coup à reprendre.
gomoku-no-offer = Rien n’a été proposé.

rules-gomoku =
    # But du jeu
    Alignez avant l’adversaire cinq de vos pions côte à côte : à l’horizontale, à la verticale ou en diagonale.
    # Déroulement
    Noir commence. Chacun pose à son tour un pion sur une intersection libre. Les pions ne se déplacent pas et ne se capturent pas. Si le plateau est plein, la manche est nulle. Pour reprendre un coup ou faire nulle, il faut l’accord de l’adversaire.
    # Variantes
    Libre : on gagne avec cinq pions ou plus. Cinq exactement : une ligne plus longue ne compte pas. Caro : cinq exactement, sauf si l’adversaire bloque les deux bouts.
    Renju : Blanc gagne avec cinq pions ou plus. Noir doit en aligner cinq exactement, et ne peut former d’un seul coup ni ligne de six ou plus (6+), ni double quatre (4·4), ni double trois ouvert (3·3), à moins que ce coup n’en aligne aussi cinq. Les intersections interdites sont marquées.
    # Swap2
    Le joueur qui ouvre pose un pion noir, un blanc, puis un noir. L’autre choisit sa couleur, ou bien ajoute un blanc et un noir et lui laisse le choix. Blanc joue ensuite.
    # Points et temps
    Une victoire vaut 1 point, et l’ouverture change de camp à chaque revanche. Qui épuise sa pendule a perdu. Quand le temps du tour est écoulé, un coup est joué d’office.
    # Clavier
    Les flèches déplacent le curseur, Entrée ou Espace pose un pion. M numérote les coups, H donne un indice face à un bot, U demande à reprendre un coup et D propose la nulle ; Y accepte, N refuse. En Swap2, B prend les noirs, W les blancs, et A ajoute deux pions. T ouvre le chat, Échap en sort.

## On a phone
gomoku-board = Le plateau
gomoku-aim = Touchez une intersection
gomoku-place = Poser en { $point }
gomoku-last-stone = la dernière pierre
