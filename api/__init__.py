"""The GraphQL API: types, resolvers, request limits and transports."""
