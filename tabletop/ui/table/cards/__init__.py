"""Parts of the card that panels share."""
