"""The store and the bus."""
