loss-journals = 有一个已保存的房间损坏，无法继续，已另存到 { $path }。
loss-rounds = 损坏的对局已从历史记录中移出，并另存到 { $path }。
loss-records = 有些对局无法再回放，损坏的记录已另存到 { $path }。
loss-standings = 有些等级分损坏，已根据历史记录重新计算。原来的已另存到 { $path }。
loss-stale-journal = 上一个房间在游戏中无法保存。继续它会丢失已走的步数，所以不再恢复。
cli-damaged-rounds = 已跳过损坏的对局：{ $count }。
loss-shared-identity = 你的档案有一份副本正在别处运行，所以这一份已成为独立的玩家。战绩、等级分和设置都已保留，未结束的房间归另一份副本。
warning-unread-settings = 无法读取 { $path }：{ $cause }。已改用默认设置，文件保持原样。
