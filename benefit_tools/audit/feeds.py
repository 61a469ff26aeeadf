"""How far each server has followed the other."""

from collections.abc import Collection
from dataclasses import dataclass

import grpc
from google.protobuf.descriptor import FileDescriptor

from benefits.common.v1.events_pb2_grpc import EventServiceStub
from benefits.common.v1.operations_pb2 import FeedStatus, GetStatusRequest, InvariantResult
from benefits.common.v1.operations_pb2_grpc import OperationsServiceStub
from common.events.catalog import types_in
from common.events.watching import subjects_after


@dataclass(frozen=True)
class Feed:
    source: grpc.Channel
    follower: grpc.Channel
    # Declares the events that matter.
    events: FileDescriptor

    def unread_among(self, subjects: Collection[str]) -> set[str]:
        """Those with an event on its way. One that is parked or lost is not on its way."""
        status = OperationsServiceStub(self.follower).GetStatus(GetStatusRequest())
        events, types = EventServiceStub(self.source), types_in(self.events)
        unread = subjects_after(events, status.feed.cursor, types, however_far=True)
        return (unread or set()).intersection(subjects)


def feed_results(feed: FeedStatus) -> list[InvariantResult]:
    return [
        InvariantResult(
            name="feed_cursor_is_accepted",
            description="The other server still has this one's place in its feed. If it does "
            "not, run `rewind-feed` here.",
            blocking=True,
            violation_count=int(feed.cursor_refused),
        ),
        InvariantResult(
            name="no_event_is_parked",
            description="Every event from the other server was applied. `status` says why not.",
            violation_count=feed.parked_count,
            sample_ids=[event.event_id for event in feed.parked_events],
        ),
    ]
