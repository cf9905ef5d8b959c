"""The async operations, written against the ports. `node.Node` puts them together."""
