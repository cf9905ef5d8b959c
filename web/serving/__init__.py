"""The server process: uvicorn, its sockets, proxies, health and logs."""
