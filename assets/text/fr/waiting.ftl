## Quand le salon ne peut pas continuer

wait-for = { $count ->
    [0] On attend les autres joueurs…
   *[other] On attend { $names }…
}
wait-electing = Choix d’un nouvel hôte…
wait-electing-hint = L’hôte n’est plus là. Rien n’est perdu, la partie reprend dans un instant.
wait-then-together = Les pendules sont arrêtées. S’il manque encore des joueurs dans { $time }, vous continuez avec { $names }, et des bots remplacent les absents.
wait-then-go-on = Dans { $time }, le salon reprend. Les absents peuvent revenir à tout moment.
wait-then-choose = Les pendules sont arrêtées. Vérifiez aussi votre connexion. Si personne n’est revenu dans { $time }, vous pourrez continuer sans eux.
wait-is-over = Personne n’est encore revenu. Vous pouvez attendre autant que vous voulez, et la partie reprendra d’elle-même à leur retour.
wait-bots-hint = Si les bots terminent, les scores sont conservés. Les mains et les flottes que seul l’hôte connaissait sont à refaire. Ceux qui reviennent vous rejoignent.
wait-bots = Finir avec des bots
wait-go-on = Continuer sans eux
wait-keep = Attendre encore
wait-end = Arrêter la partie
wait-choices = Options

## Quand les deux côtés ont continué

side-larger = { $count ->
    [one] { $host } a continué dans un autre salon, « { $title } ».
   *[other] { $count } personnes ont continué dans un autre salon, « { $title } », dont l’hôte est { $host }.
} Si vous le rejoignez, ce sont ses scores qui comptent.
side-smaller = { $count ->
    [one] { $host } a continué dans un autre salon, « { $title } », et peut vous rejoindre.
   *[other] { $count } personnes ont continué dans un autre salon, « { $title } », dont l’hôte est { $host }. Elles peuvent vous rejoindre.
}
side-join = Les rejoindre
side-join-all = Y emmener tout le monde
cli-joining-side = Passage dans « { $title } », où les autres ont continué.
