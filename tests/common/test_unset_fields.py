"""Unset is absent, never a placeholder. `no_placeholders` holds every other test to the same."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from google.protobuf.any import pack
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from benefits.client.descriptors import descriptor_set
from benefits.common.v1 import options_pb2
from benefits.common.v1.events_pb2 import Event
from benefits.renewals.v1.caseload_pb2 import UniverseSnapshotCursor
from benefits.renewals.v1.nudges_pb2 import NudgeActedOn, RecertNudge
from common.rpc.messages import render
from tests.harness.placeholders import placeholders_in

RELEASED_APIS = sorted(Path(__file__).parents[1].glob("upgrade/release_*/api.binpb.gz"))


def test_the_watch_tells_an_unset_field_from_an_empty_one():
    decider = "benefits.renewals.v1.RecertNudge.action_by"

    assert decider not in placeholders_in(RecertNudge())
    assert decider in placeholders_in(RecertNudge(action_by=""))


def test_the_watch_misses_an_instant_only_if_it_is_not_optional():
    found = set(placeholders_in(RecertNudge()))

    assert "benefits.renewals.v1.RecertNudge.created_at" in found
    assert "benefits.renewals.v1.RecertNudge.action_at" not in found


def test_the_watch_looks_into_an_events_payload():
    found = placeholders_in(Event(data=pack(NudgeActedOn())))

    assert "benefits.renewals.v1.NudgeActedOn.action_taken" in found


def test_the_watch_sees_a_missing_number_that_would_read_as_zero(placeholders_found):
    @dataclass
    class Cursor:
        after: int | None

    render(UniverseSnapshotCursor, Cursor(None))

    assert placeholders_found.pop() == "benefits.renewals.v1.UniverseSnapshotCursor.after"


def test_a_field_added_to_a_released_event_has_presence_since_stored_events_lack_it():
    # The oldest release that has a message comes last, so its fields are the ones compared.
    images = [gzip.decompress(path.read_bytes()) for path in reversed(RELEASED_APIS)]
    numbers_then = {
        (file.package, message.name): {field.number for field in message.field}
        for image in images
        for file in FileDescriptorSet.FromString(image).file
        for message in file.message_type
    }
    added = [
        (message.name, field)
        for file in descriptor_set().file
        for message in file.message_type
        if message.options.HasExtension(options_pb2.event)
        for field in message.field
        if field.number not in numbers_then.get((file.package, message.name), {field.number})
        and field.label != field.LABEL_REPEATED
        and field.type != field.TYPE_MESSAGE
    ]

    assert added
    assert [f"{name}.{field.name}" for name, field in added if not field.proto3_optional] == []
