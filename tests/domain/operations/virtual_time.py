"""An event loop that jumps to its next timer, so that a minute takes milliseconds and a run can be repeated."""

import asyncio

_EPOCH = 1_000_000.0


class VirtualLoop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._selector, self._now = self, 0.0

    def time(self):
        return self._now

    def select(self, timeout):
        assert timeout is not None, "every task waits, and no timer is set"
        self._now += timeout

    def _process_events(self, _events):
        pass


def run(coroutine):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.get_loop().run_until_complete(coroutine)


def now():
    return _EPOCH + asyncio.get_running_loop().time()


class VirtualClock:
    sleep = staticmethod(asyncio.sleep)

    def __init__(self, error=lambda: 0):
        self._error = error

    def now(self):
        return now() + self._error()

    def elapsed(self):
        return asyncio.get_running_loop().time()

    def call_later(self, seconds, callback):
        return asyncio.get_running_loop().call_later(seconds, callback)
