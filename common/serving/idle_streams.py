"""Reflection streams. They can stay open for ever, so a stopping server cancels them."""

from functools import partial

import grpc


class IdleStreams:
    def __init__(self) -> None:
        self._open: set[grpc.ServicerContext] = set()
        self._ended = False

    def add(self, context: grpc.ServicerContext) -> None:
        self._open.add(context)
        if not context.add_callback(partial(self._open.discard, context)):
            self._open.discard(context)
        if self._ended:
            context.cancel()

    def end(self) -> None:
        """Cancels the streams that are open, and any that are opened later."""
        self._ended = True
        for context in self._open.copy():
            context.cancel()
