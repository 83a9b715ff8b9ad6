loss-journals = A saved room was damaged, and cannot be resumed. It was kept in { $path }.
loss-rounds = Damaged rounds were taken out of your history, and kept in { $path }.
loss-records = Some rounds can no longer be replayed. Their damaged moves were kept in { $path }.
loss-standings = Some ratings were damaged, and were worked out again from your history. The old ones were kept in { $path }.
loss-stale-journal = Your last room could not be saved while you played. It is not resumed, since that would undo moves.
cli-damaged-rounds = Damaged rounds left out: { $count }.
