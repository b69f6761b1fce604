"""Small table situations in files, and what comes of them."""
