"""What is kept of finished games: replays and ratings."""
