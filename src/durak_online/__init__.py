"""Durak Online: a GraphQL game server with live subscriptions."""
