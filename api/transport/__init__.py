"""HTTP, server-sent events and WebSockets."""
