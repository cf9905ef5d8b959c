"""Running the product as a cluster."""
