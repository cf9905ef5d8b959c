"""One module for each revision of the database schema."""
