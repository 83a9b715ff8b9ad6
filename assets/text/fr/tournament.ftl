tournament-default-title = Tournoi de { $name }
tournament-format-swiss = Système suisse
tournament-format-round-robin = Toutes rondes
tournament-format-knockout = Élimination directe
tournament-games-night = Soirée jeux
tournament-has-bye = { $name } : sans adversaire
tournament-has-forfeited = { $name } (forfait)
tournament-unfinished = Pas suivi jusqu’au bout
tournament-paused = Le tournoi est en pause. Les pendules sont arrêtées.
tournament-unpaused = Le tournoi reprend.
tournament-corrected = L’organisateur a corrigé un résultat de la ronde { $stage } : { $result }
tournament-organiser-changed = { $name } organise maintenant le tournoi.
tournament-organiser-lost = Recherche de { $name }, qui organise le tournoi. Aucun résultat n’est perdu.
tournament-alone = Aucun participant n’est joignable. Vérifiez votre réseau ; personne n’est déclaré forfait entre-temps.
tournament-called-off = L’organisateur a annulé le tournoi.

tie-breaks = À égalité de points, dans l’ordre : { $list }.
tie-breaks-knockout = Une égalité est rejouée, trois fois au plus. Ensuite, le premier inscrit passe.
tie-break-opponents-points = les points des adversaires
tie-break-sonneborn-berger = les points des adversaires battus
tie-break-head-to-head = la confrontation directe
tie-break-wins = les victoires

tournament-not-found = Ce tournoi n’est pas sur le réseau.
tournament-ambiguous = Plusieurs tournois portent ce titre. Utilisez l’une de leurs adresses : { $addresses }
tournament-blocked = Le tournoi est visible mais injoignable. Son organisateur vient peut-être de partir, ou son pare-feu doit autoriser le port UDP { $port }.
tournament-refused-no-tournament = Parlor tourne à cette adresse, mais n’organise pas de tournoi.
tournament-refused-full = Le tournoi est complet : il accepte { $most } participants. Vous pouvez encore le regarder.
tournament-refused-too-many-watchers = Le tournoi n’a plus de place pour les spectateurs.
tournament-refused-wrong-password = Ce n’est pas le mot de passe de ce tournoi.
tournament-refused-too-many-tries = Trop de mots de passe erronés. Attendez quelques secondes.
tournament-refused-must-update = Ce tournoi utilise un jeu ou une règle que votre Parlor n’a pas. Mettez-le à jour.
tournament-refused-already-entered = Vous êtes déjà dans ce tournoi depuis une autre application.
tournament-refused-entry-closed = Il est trop tard pour s’inscrire : vous regardez le tournoi.
tournament-refused-removed = L’organisateur vous a retiré de la liste. Vous pouvez encore regarder.
tournament-refused-organiser-only = Seul l’organisateur peut le faire.
tournament-refused-too-few-entrants = Il faut au moins deux participants qui jouent.
tournament-refused-no-sitting-out = On ne peut pas sauter une ronde en élimination directe.
tournament-refused-bad-result = Chaque joueur doit avoir une place, et une élimination directe ne peut pas finir à égalité.
tournament-refused-already-advanced = Cela changerait les qualifiés, et la ronde suivante a commencé.
tournament-refused-too-late = Le tournoi a avancé entre-temps.
tournament-refused-too-fast = Trop de changements à la fois.
tournament-refused-no-organiser = L’organisateur est injoignable pour le moment.
tournament-refused-malformed = Le tournoi est illisible. Il est peut-être endommagé, ou demande un Parlor plus récent.

cli-nothing-found = Aucun salon ni tournoi trouvé.
cli-no-tournaments = Ce profil n’a encore participé à aucun tournoi.
cli-tournament = { $title } : tournoi organisé par { $name }, inscrits : { $entrants }, adresse { $address }
cli-tournament-joined = Vous êtes dans le tournoi { $title }, organisé par { $name }.
cli-tournament-entrant =
    { $status ->
        [sitting-out] { $name } saute la prochaine ronde.
        [withdrawn] { $name } se retire.
       *[playing] { $name } joue.
    }
cli-tournament-stage = Ronde { $stage } : { $game }
cli-tournament-standings = Classement après la ronde { $stage } :
cli-tournament-finished = Le tournoi est terminé. Classement final :
cli-tournament-announced = De l’organisateur : { $text }
cli-tournament-needs-password = Ce tournoi a un mot de passe. Indiquez-le avec --password.
cli-tournament-no-rounds = --rounds concerne un salon. Dans un tournoi, --stages fixe les rondes et --match les manches de chaque table.
cli-tournament-too-many-games = Un tournoi compte au plus { $most } jeux.
cli-tournament-not-in-history = L’historique de ce profil n’a pas de tournoi nommé { $title }.
