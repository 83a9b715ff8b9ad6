loss-journals = A saved room was damaged, and cannot be resumed. It was kept in { $path }.
loss-rounds = Damaged rounds were taken out of your history, and kept in { $path }.
loss-records = Some rounds can no longer be replayed. Their damaged moves were kept in { $path }.
loss-standings = Some ratings were damaged, and were worked out again from your history. The old ones were kept in { $path }.
loss-stale-journal = Your last room could not be saved while you played. It is not resumed, since that would undo moves.
cli-damaged-rounds = Damaged rounds left out: { $count }.
loss-shared-identity = A copy of your profile is running elsewhere, so this one is now a separate player. Your history, ratings and settings are kept. Unfinished rooms stay with the other copy.
warning-unread-settings = { $path } cannot be read: { $cause }. The default settings are used, and the file is left as it is.
