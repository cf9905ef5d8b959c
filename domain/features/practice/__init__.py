"""Tables that begin from a position, and can harm nobody."""
