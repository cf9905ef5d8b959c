"""What players choose from: gifts and styles."""
