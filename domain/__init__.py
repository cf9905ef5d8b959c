"""The rules as pure values, and the operations above them. No framework is imported here."""
