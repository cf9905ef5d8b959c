"""Where games are played: seats, the dealer, clocks, views, the lobby and chat."""
