"""uvicorn's HTTP protocol, with the limit on headers that it lacks."""

from typing import Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from durak_online.api.execution.requests import SIZE_LIMIT

# Room for the longest query string and the headers after it.
HEAD_LIMIT: Final = 2 * SIZE_LIMIT


class HttpProtocol(HttpToolsProtocol):
    # None once the request's headers are complete.
    _head_size: int | None = None

    def on_message_begin(self) -> None:
        self._head_size = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_size is not None and not self.transport.is_closing():
            self._head_size += len(data)
            if self._head_size > HEAD_LIMIT:
                self.send_400_response(f"A request's address and headers are at most {HEAD_LIMIT} bytes.")
