"""Effects into words. Nothing here changes a game, and no rule calls it."""
