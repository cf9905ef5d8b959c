"""One game of cards. It knows nothing of tables or users."""
