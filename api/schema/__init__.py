"""The schema: its types, and the resolvers that call the domain's operations."""
