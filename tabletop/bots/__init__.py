"""Stand-ins for the player, so that whole games can be played without one. No rule depends on them."""
