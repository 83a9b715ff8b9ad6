## Standings

standings-points = Points
standings-opponents-points = Adv.
standings-sonneborn-berger = Battus
standings-head-to-head = Direct
standings-wins = Vict.
standings-withdrawn = abandon
standings-scoring = Une table rapporte jusqu’à 1 point : la part de vos adversaires que vous battez. Une égalité compte pour moitié.

## The first screen

entry-enter = S’inscrire
entry-entered = { $count ->
    [one] { $count } inscrit
   *[other] { $count } inscrits
}
entry-organising = Organise un tournoi
entry-taking-part = Dans un tournoi
entry-saved = Tournoi inachevé : { $title }
entry-password-heading = Ce tournoi a un mot de passe
entry-password-hint = Demandez-le à l’organisateur.
entry-nothing-there = Parlor tourne à cette adresse, mais n’héberge ni salon ni tournoi.

## Setting a tournament up

setup-heading = Créer un tournoi
setup-create = Ouvrir le tournoi
setup-options = Plus d’options
setup-play = Je joue aussi
setup-only-organise = J’organise seulement
setup-one-game = Un seul jeu
setup-night-hint = Cliquez sur les jeux dans l’ordre : un par ronde.
setup-last-game = Ajoutez un autre jeu avant de retirer celui-ci.
setup-about-swiss = Chacun joue toutes les rondes, contre des scores voisins. Pour tout effectif.
setup-about-round-robin = Chacun rencontre tout le monde. Le plus juste, et le plus long.
setup-about-knockout = Les gagnants passent, les autres regardent, jusqu’à la finale.
setup-stages = Rondes
setup-stages-hint = Une ronde est une série de tables jouées en même temps.
setup-stages-usual = Autant qu’il faut
setup-rounds = Manches par table
setup-rounds-hint = Leurs scores s’additionnent. Tron se joue jusqu’à son objectif.
setup-table-size = Joueurs par table
setup-table-size-hint = Au plus, et dans la limite de chaque jeu.
setup-bots = Des robots complètent les tables
setup-bots-hint = Ils prennent les places vides et ne sont pas classés.
setup-password-hint = Nécessaire pour jouer comme pour regarder.
setup-estimate = Environ { $time } pour { $count } joueurs
setup-stage-count = { $count ->
    [one] { $count } ronde
   *[other] { $count } rondes
}
rough-minutes = { $minutes } min
rough-hours = { $hours } h
rough-hours-minutes = { $hours } h { $minutes } min

## The hall

hall-programme = PROGRAMME
hall-rounds = { $count } manches par table
hall-table-size = Tables de { $count } au plus
hall-stage = Ronde { $stage }
hall-stage-of = Ronde { $stage } sur { $stages }
hall-time-left = encore { $time } environ
hall-table = Table { $number }
hall-table-bye = Sans adversaire
hall-watch = Regarder
hall-bracket = Tableau
hall-standings = Classement
hall-tag-organiser = organise
hall-tag-sits-out = saute la prochaine ronde
hall-tag-corrected = résultat rectifié
hall-tag-unfinished = inachevée
hall-winner = { $name } remporte le tournoi
hall-you-win = Vous remportez le tournoi !

## What happens next

hall-awaits-entrants = En attente de participants
hall-entered-count = { $count } inscrits
hall-start-hint = Il figure sur l’accueil de chacun. Lancez-le quand tout le monde est là.
hall-you-are-in = Votre inscription est faite
hall-you-watch = Vous regardez
hall-awaits-start = { $name } le lancera, et chacun sera appelé à sa table.
hall-starts-at = Il commence dès qu’il y a { $count } inscrits.
hall-stage-on = La ronde { $stage } est en cours
hall-stage-over = La ronde { $stage } est finie
hall-you-withdrew = Vous avez quitté la compétition
hall-you-are-out = Votre parcours s’arrête ici
hall-you-sit-out = Vous sautez la prochaine ronde
hall-next-bye = Ensuite, sans doute pas d’adversaire
hall-next-opponents = Ensuite, sans doute : { $names }
hall-bye = Pas d’adversaire : vous marquez un point
hall-no-table = Vous ne jouez pas cette ronde
hall-finding-table = En route vers votre table…
hall-your-turn = À vous de jouer
hall-your-table-is-on = Votre table est en cours
hall-next-stage-in = Ronde { $stage }, { $game }, dans { $seconds } s
hall-next-stage-waits = La prochaine ronde attend
hall-tables-left = { $count ->
    [one] { $count } table joue encore
   *[other] { $count } tables jouent encore
}
hall-your-place = votre place : { $place } sur { $count }
hall-back-to-table = Retour à ma table
hall-sit-out = Sauter une ronde
hall-sit-in = Jouer la prochaine
hall-withdraw = Se retirer
hall-take-over = Prendre le relais
hall-confirm-take-over = Reprendre le tournoi ?
hall-take-over-hint = Seulement si { $name } ne reviendra pas, et une seule personne suffit. Tous les résultats restent, et vous continuez à jouer.
hall-take-over-yes = Oui, reprendre

## The organiser

hall-start-now = Lancer
hall-pause = Pause
hall-go-on = Reprendre
hall-announce = Annonce
hall-announce-hint = Elle s’affiche dans la salle et à chaque table.
hall-announce-example = Pizza après cette ronde
hall-announce-yes = Annoncer
hall-take-down = Retirer la précédente
hall-remove = Retirer un joueur
hall-remove-hint = Sa table en cours est perdue par forfait et il n’y en aura pas d’autre. Ses résultats restent.
hall-remove-early-hint = Cette personne quitte la liste, mais peut regarder.
hall-correct = Corriger
hall-decide = Trancher
hall-correct-hint = Choisissez le résultat. Tout le monde verra qu’il vient de vous.
hall-decide-hint = Cette table joue encore. Votre résultat l’arrête aussitôt, et tout le monde verra qu’il vient de vous.
hall-correct-yes = Enregistrer
hall-end = Terminer
hall-confirm-end = Terminer le tournoi maintenant ?
hall-end-hint = Le classement actuel devient définitif. Les tables en cours s’arrêtent et ne comptent pas.
hall-end-yes = Terminer le tournoi

## Leaving

hall-confirm-leave = Quitter le tournoi ?
hall-leave-yes = Quitter le tournoi
hall-confirm-withdraw = Se retirer et rester regarder ?
hall-withdraw-yes = Oui, me retirer
hall-leave-forfeits = Vous perdez votre table en cours par forfait.
hall-leave-unlisted = Votre inscription est annulée.
hall-leave-may-return = Vous n’aurez plus de table, sauf à vous réinscrire tant qu’il reste des rondes. Vos résultats restent.
hall-leave-for-good = Vous n’y jouerez plus. Vos résultats restent.
hall-leave-calls-off = Il n’a pas commencé : il est annulé pour tout le monde.
hall-leave-organiser = Aucune ronde ne suivra tant qu’un participant n’aura pas pris le relais, ou que vous ne l’aurez pas repris depuis l’accueil. Aucun résultat n’est perdu.
hall-leave-untold = Tout le monde n’a pas encore le classement final. C’est l’affaire de quelques secondes.

## At a table

table-heading = À CETTE TABLE
table-standings = Classement
table-standings-in = Classement dans { $seconds } s
table-back = ‹ Classement
table-you-meet = Vous affrontez { $names }
table-starts-in = Début dans { $seconds } s
table-starts-soon = Ça va commencer
table-held = En pause
table-awaits = On attend { $name } : forfait dans { $seconds } s
table-wait = Les pendules sont arrêtées. Dans { $time }, la table reprend et les absents sont déclarés forfait.
table-tag-away = forfait dans { $seconds } s
table-tag-forfeit = forfait
table-log-forfeit = { $name } n’est pas de retour à temps
table-play-off = barrage
table-play-off-called = Égalité ! Un barrage décide qui passe.
table-play-off-in = Égalité. Barrage dans { $seconds } s
table-you-won = Vous avez gagné votre table
table-you-lost = Vous avez perdu cette fois
table-you-placed = Vous finissez { $place } à votre table
table-you-forfeited = Vous perdez cette table par forfait
table-walkover = Vous gagnez par forfait
table-winner = { $name } gagne la table
table-shared = La table finit à égalité
table-void = Personne n’a joué : la table ne rapporte rien
