## People and messages

tab-nearby = Nearby
everyone = Everyone
write = Write
invite = Invite
invited = Invitation sent
not-invited = The invitation did not reach { $name }.
nearby-here = In this room
nearby-gone = Not on the list
write-to = Message { $name }…
write-to-everyone = Message everyone nearby…
thread-empty = Only { $name } will see what you write here.
thread-empty-everyone = Everyone with Parlor open on this network sees what you write here.
undelivered = Not delivered to { $names }
mute = Mute
unmute = Unmute
block = Block
unblock = Unblock
tag-muted = muted
tag-blocked = blocked
invitation = { $name } invites you to { $game }
invitation-accept = Join
invitation-accept-leaving = Leave this round and join
invitation-decline = No, thanks

## Finding a game

quick-match = Quick match
quick-match-hint = You join an open room, or wait in one for the next player who asks.
quick-match-waiting = Quick match: waiting for another player…
filter-all-games = All games
filter-all-levels = All levels
rooms-filtered = No room matches
grade-label = For
grade-none = Anyone
grade-novice = Novices
grade-regular = Regulars
grade-expert = Experts
grade-band = { $grade ->
    [novice] Novices, to { $most }
    [regular] Regulars, { $least }–{ $most }
   *[expert] Experts, from { $least }
}
refused-outside-band = This room seats another rating band, so you are watching.

## Profiles

profile = Profile
appear-offline = Appear offline
appear-offline-hint = Others do not see you or your room in their lists. You can still join, write and invite.
profiles-heading = Switch to
profile-unnamed = Profile { $number }
profile-new = New profile
profile-sign-out = Sign out
profile-guest = You are signed out. Nothing that you play is kept.

## History

history = History
back = ‹ Back
history-empty = No { $game } rounds yet. Each one that you finish is kept here.
history-rating = Rating
history-rounds = Rounds
history-wins = Wins
history-win-rate = Win rate
history-score = Total score
history-bots = With bots, unrated: { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}, { $wins } won, score { $score }
history-board = People you have played
history-record = You against them
history-head-to-head = { $won } won · { $level } level · { $lost } lost
history-recent = RECENT ROUNDS
history-against = against { $names }
history-no-record = That round was kept without its moves.
title-newcomer = Newcomer
title-beginner = Beginner
title-amateur = Amateur
title-club = Club player
title-expert = Expert
title-master = Master
title-grandmaster = Grandmaster

## Replays

replay = Replay
replay-open-placeholder = Path of a record, or drop one here
replay-play = Play
replay-pause = Pause
replay-position = { $frame } of { $last }
replay-save = Save as
replay-saved = Saved as { $path }
replay-unnamed = Player { $number }
replay-moves = MOVES
cli-export-format = The name to export to must end in .parlor, .psq, .sgf or .txt
cli-no-history = No finished rounds yet.
