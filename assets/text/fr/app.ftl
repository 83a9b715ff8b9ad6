app-name = Parlor
default-title = Chez { $name }
close = Fermer
cancel = Annuler
copy = Copier
copied = Copié
level-easy = facile
level-normal = moyen
level-hard = fort
value-off = Non
value-on = Oui
value-yes = Oui
value-no = Non
value-clock = { $minutes } min + { $seconds } s
house-rules = règles maison
rule-timer = Temps par tour
rule-timer-15 = 15 s
rule-timer-30 = 30 s
rule-timer-60 = 60 s
place = { $place ->
    [1] { $place }er
   *[other] { $place }e
}

## Home

your-name-hint = Cliquez pour changer de nom
rooms-heading = Salons sur votre réseau
rooms-empty = Aucun salon
rooms-empty-hint = Dès qu’un ami crée une partie sur ce réseau, elle apparaît ici. Vous pouvez aussi créer la vôtre ci-dessous : des bots peuvent compléter la table.
host-heading = Créer un salon
game-players = { $max ->
    [2] 2 joueurs
   *[other] 2–{ $max } joueurs
}
room-seats = { $players }/{ $seats } places
room-playing = en cours
room-locked = protégé
room-host-must-update = { $name } doit mettre Parlor à jour
room-you-must-update = Mettez Parlor à jour pour entrer
join = Entrer
nearby-heading = À PROXIMITÉ
nearby-empty = Personne d’autre n’a encore ouvert Parlor sur ce réseau.
nearby-free = Libre
nearby-busy = Dans un salon
nearby-hosting = Hôte : { $game }
nearby-playing = En jeu : { $game }
nearby-watching = Regarde : { $game }
address-heading = Entrer par adresse
address-hint = L’adresse s’affiche dans le salon de l’hôte.
address-placeholder = 192.168.1.20
address-invalid = Ce n’est pas une adresse. Exemples : 192.168.1.20 ou 192.168.1.20:47474.
password-heading = Ce salon a un mot de passe
password-hint = Demandez à l’hôte.
password-placeholder = Mot de passe
joining = Connexion…

## Being turned away

join-not-found = Ce salon n’est pas sur le réseau.
join-no-answer = Aucune réponse de { $address }. Vérifiez l’adresse, et que vous êtes bien sur le même réseau.
join-blocked = Le salon existe, mais il est injoignable. Soit l’hôte vient de partir, soit son pare-feu doit autoriser le port UDP { $port }.
join-host-must-update = L’hôte a une ancienne version de Parlor et doit la mettre à jour.
rejected-no-room = Parlor tourne à cette adresse, mais aucun salon n’y est ouvert.
rejected-full = Le salon est complet.
rejected-wrong-password = Mot de passe incorrect.
rejected-kicked = L’hôte vous a retiré l’accès à ce salon.
rejected-unknown-game = Ce salon utilise un jeu ou une règle qui manque à votre version de Parlor. Mettez-la à jour.
rejected-replaced = Vous avez rejoint ce salon depuis un autre endroit.
rejected-closed = L’hôte a fermé le salon.
rejected-malformed = La connexion a été coupée : les échanges avec l’hôte étaient illisibles.
rejected-adjourned = L’hôte a enregistré la partie pour plus tard. Vous pourrez la reprendre depuis cet écran.
rejected-too-many-tries = Trop de mots de passe incorrects. Patientez quelques secondes.
warning-newer = { $path } vient d’une version plus récente de Parlor. Le fichier reste intact et les parties ne seront pas enregistrées.
no-discovery = Impossible de chercher des salons sur ce réseau ({ $cause }). Vous pouvez toujours entrer par adresse.
warning-set-aside = Un fichier endommagé de votre profil a été conservé sous { $path }, puis remplacé.
warning-bad-rule = { $path }, ligne { $line } : { $cause }. Ce réglage est ignoré.
warning-not-saved = Impossible d’enregistrer { $path } : { $cause }

## The room

leave = ‹ Quitter
rules = Règles
resign = Abandonner
ping = { $ms } ms
round-number = manche { $number }
rules-heading = Règles
your-colour = Votre couleur
room-heading = Salon
room-title = Nom
room-password = Mot de passe
room-password-none = Aucun : entrée libre
room-password-set = Défini ; tapez pour changer
room-password-clear = Retirer
room-address = Adresse
room-address-hint = Si vos amis ne voient pas ce salon dans leur liste, ils peuvent y entrer par son adresse.
seat-empty = Place libre
seat-sit = S’asseoir
seat-add-bot = Mettre un bot
seat-remove = Retirer
tag-you = vous
tag-host = hôte
tag-companion = second pilote
tag-ready = prêt
tag-not-ready = pas prêt
tag-auto-play = jeu auto
auto-play = Jeu auto
auto-play-off = Reprendre
auto-play-on = Un bot joue pour vous
seconds-left = { $seconds } s
tag-away = absent, { $seconds } s
tag-absent = absent
tag-stood-in = absent, un bot joue
tag-left = parti, un bot joue
ready = Prêt !
start = Lancer
unready = Attendez-moi
rematch = Revanche
back-to-room = Retour au salon
waiting-for-players = { $count ->
    [one] Il manque un joueur
   *[other] Il manque { $count } joueurs
}
waiting-for = On attend { $names }
waiting-for-you = On n’attend plus que vous
waiting-for-table = On attend d’autres joueurs
chat-placeholder = Message…
your-turn = À vous
their-turn = À { $name } de jouer
their-turn-away = On attend { $name } · un bot prend le relais dans { $seconds } s
result-you-win = Victoire !
result-winner = { $name } gagne
result-draw = Égalité
result-match-yours = Vous gagnez le match !
result-match = { $name } gagne le match
result-you-placed = { $name } gagne · vous finissez { $place }
verdict-verified = { $game ->
    [battleship] Flottes vérifiées
   *[cards] Donne vérifiée
}
verdict-unverified = { $game ->
    [battleship] Flottes non vérifiées
   *[cards] Donne non vérifiée
}
verdict-unverified-hint = vous n’étiez pas là dès le début
verdict-verified-hint = { $game ->
    [battleship] Votre application a vérifié qu’aucun navire n’a bougé et que chaque réponse était exacte.
   *[cards] Votre application a vérifié que personne n’a choisi les cartes ni ne les a changées ensuite.
}
verdict-failed = Attention : la vérification de cette manche a échoué. Ce que l’hôte a montré ne correspond pas à ce qu’il avait scellé.
result-resigned = { $name } a abandonné
result-out-of-time = { $name } a perdu au temps
confirm-resign = Abandonner la manche ?
confirm-resign-hint = Cela compte comme une défaite.
confirm-resign-yes = J’abandonne
confirm-leave = Quitter en pleine manche ?
confirm-leave-resigns = Vous perdrez cette manche.
confirm-leave-bot = Un bot finira la manche à votre place.
confirm-leave-host = Quelqu’un d’autre deviendra l’hôte. Vous pouvez aussi enregistrer la partie et la reprendre un autre jour avec les mêmes joueurs.
confirm-leave-save = Vous pouvez aussi enregistrer la partie et la reprendre un autre jour.
confirm-hand-over = Choisir { $name } comme hôte ?
confirm-hand-over-hint = Vous restez dans le salon et la partie continue.
confirm-rules = Tout le monde ne peut pas y jouer
confirm-rules-hint = Ces invités doivent d'abord mettre Parlor à jour : { $names }. Si vous changez maintenant, ils quittent le salon et pourront revenir après la mise à jour.
confirm-rules-yes = Changer quand même
confirm-kick = Exclure { $name } ?
confirm-kick-hint = Cette personne ne pourra plus y revenir.
confirm-leave-yes = Quitter
rules-in-this-room = Dans ce salon

## Handing a room over, and saving it for later

save-and-leave = Finir plus tard
make-host = Nommer hôte
saved-resume = Reprendre
saved-discard = Supprimer

## The log

log-arrived = { $name } arrive
log-left = { $name } s’en va
log-kicked = L’hôte a exclu { $name }
log-away = { $name } a perdu la connexion
log-back = { $name } est de retour
log-stood-in = Un bot remplace { $name }
log-renamed = { $from } devient { $to }
log-started = Début de la manche { $round }
log-won = { $name } gagne la manche { $round }
log-drawn = La manche { $round } se termine sur une égalité
log-won-match = { $name } gagne le match
log-rules = L’hôte a préparé : { $game }
log-hosts = { $name } devient l’hôte
log-played = { $name } joue { $what }
log-rewound = Retour au coup { $n }

## Refusals

refused-late = Trop tard : la partie avait déjà avancé.
refused-no-round = Aucune manche n’est en cours.
refused-not-your-seat = Ce n’est pas votre place.
refused-host-only = Seul l’hôte peut le faire.
refused-round-in-progress = Il faut attendre la fin de la manche.
refused-seat-taken = { $name } a pris cette place avant vous.
refused-no-free-seat = Toutes les places sont prises : vous êtes dans la file.
refused-no-such-seat = Cette place n’existe pas.
refused-no-such-player = Ce joueur n’est pas dans le salon.
refused-waiting = Tout est suspendu jusqu’au retour des joueurs.
refused-too-fast = Pas si vite. Réessayez dans un instant.
refused-round-over = La manche est terminée.
refused-not-playing = Vous ne jouez pas cette manche.
refused-wrong-game = Ce coup appartient à un autre jeu.
refused-not-your-turn = Ce n’est pas votre tour.

## When the node has ended

stopped = Parlor a cessé de fonctionner
stopped-hint = La partie de Parlor qui communique avec les autres ordinateurs s’est arrêtée, et cette fenêtre ne peut pas continuer. Quittez Parlor, puis relancez-le.
stopped-quit = Quitter Parlor
