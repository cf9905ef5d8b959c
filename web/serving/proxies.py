"""Believes `X-Forwarded-For`, `-Proto`, `-Host` and `-Prefix` from trusted proxies, and from nobody else."""

from typing import Any

from starlette.datastructures import MutableHeaders
from typing_extensions import override
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware


class ForwardedHeaders(ProxyHeadersMiddleware):
    """uvicorn's middleware covers the address and the scheme. This adds the host and a stripped prefix."""

    @override
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope.get("client") and scope["client"][0] in self.trusted_hosts:
            headers = MutableHeaders(raw=scope["headers"])
            if host := headers.get("x-forwarded-host"):
                headers["host"] = host.partition(",")[0].strip()
            if prefix := headers.get("x-forwarded-prefix", "").strip("/ "):
                # In ASGI, the path begins with the root path.
                scope["root_path"] = f"/{prefix}{scope.get('root_path', '')}"
                scope["path"] = f"/{prefix}{scope['path']}"
        await super().__call__(scope, receive, send)
