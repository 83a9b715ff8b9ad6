## When the room cannot go on

wait-for = { $count ->
    [0] Waiting for the other players…
   *[other] Waiting for { $names }…
}
wait-electing = Choosing a new host…
wait-electing-hint = The host is gone. Nothing is lost, and the game goes on in a moment.
wait-then-together = The clocks are stopped. Unless enough players are back in { $time }, you carry on with { $names }, and bots play for whoever is missing.
wait-then-go-on = In { $time } the room goes on. Whoever is missing can come back at any time.
wait-then-choose = The clocks are stopped. Check your own connection, too. If nobody is back in { $time }, you can go on without them.
wait-is-over = Nobody has come back yet. You can wait for as long as you like, and the game goes on by itself when they do.
wait-bots-hint = If bots finish, the scores stay. Hands and fleets that only the host had are dealt again. Anyone who comes back is brought to you.
wait-bots = Let bots finish
wait-go-on = Go on without them
wait-keep = Keep waiting
wait-end = End the game
wait-choices = Choices

## When both sides have gone on

side-larger = { $count ->
    [one] { $host } has played on in another room, “{ $title }”.
   *[other] { $count } people have played on in another room, “{ $title }”, with { $host } as host.
} Its scores count if you join it.
side-smaller = { $count ->
    [one] { $host } has played on in another room, “{ $title }”, and can join you from there.
   *[other] { $count } people have played on in another room, “{ $title }”, with { $host } as host. They can join you from there.
}
side-join = Join them
side-join-all = Take everyone there
cli-joining-side = Joining “{ $title }”, where the others have played on.
