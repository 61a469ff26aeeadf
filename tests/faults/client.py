"""A client that asks again, with the same request, until it has a definite answer."""

import re
import time
from datetime import date
from importlib import import_module
from pkgutil import iter_modules
from uuid import uuid4

import grpc
from google.protobuf.message_factory import GetMessageClass

from benefits.client import Reason, Refused, connect
from tests.harness.rpcs import is_read

_PATIENCE_SECONDS = 150
_PAUSE_SECONDS = 0.03
_LONGEST_PAUSE_SECONDS = 0.5
METHODS = {
    method.name: (server, method)
    for server in ("payments", "renewals", "common")
    for module in iter_modules(import_module(f"benefits.{server}.v1").__path__)
    if module.name.endswith("_pb2")
    for service in import_module(
        f"benefits.{server}.v1.{module.name}"
    ).DESCRIPTOR.services_by_name.values()
    for method in service.methods
}
WRITES = {name for name, (_, method) in METHODS.items() if not is_read(method)}
_NO_ANSWER = (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED)
_LATER = (
    *("RECORD_BUSY", "SERVER_BUSY", "GENERATION_ALREADY_RUNNING", "BATCH_ALREADY_RUNNING"),
    # A poll of the other server may have straddled the night.
    "CLOCKS_DISAGREE",
)


def reason_of(refused):
    return Reason.Name(refused.reason)


def is_passing(refused):
    return refused.code() in _NO_ANSWER or reason_of(refused) in _LATER


def request_fields(method):
    return METHODS[method][1].input_type.fields_by_name


def _prefix(enum):
    return enum.values[0].name.removesuffix("UNSPECIFIED")


def words(message, field):
    """The values of a repeated enum, without their prefix."""
    enum, held = message.DESCRIPTOR.fields_by_name[field].enum_type, getattr(message, field)
    numbers = [held] if isinstance(held, int) else held
    return [enum.values_by_number[n].name.removeprefix(_prefix(enum)).lower() for n in numbers]


def word(message, field="status"):
    """An enum's value without its prefix: "notice_sent"."""
    return words(message, field)[0]


def describe(method, fields):
    """A call in one line, with each id cut to its last eight digits."""
    stated = (f"{name}={value}" for name, value in fields.items() if value not in (None, False))
    return shorten_ids(f"{method} {' '.join(stated)}")


def shorten_ids(text):
    return re.sub(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{4}", "", text)


def _request(method, fields):
    """Callers may give a date as a `date`, and an enum's value as its `word`."""
    known = request_fields(method)

    def converted(name, value):
        if isinstance(value, str) and (enum := known[name].enum_type):
            return _prefix(enum) + value.upper()
        return str(value) if isinstance(value, date) else value

    fields = {name: converted(name, value) for name, value in fields.items()}
    if "request_id" in known:
        fields["request_id"] = str(uuid4())
    return GetMessageClass(METHODS[method][1].input_type)(**fields)


class Client:
    def __init__(self, issuer, addresses, history, role, person=None):
        self.person, self._history = person or role, history
        self.token = issuer.token(role, self.person)
        # The reasons that are waited out for now, beside those that always are.
        self.waits_out = ()
        self._channels = {
            name: connect(address, self.token, retry=False) for name, address in addresses.items()
        }

    def close(self):
        for channel in self._channels.values():
            channel.close()

    def call(self, method, *, server=None, unless=(), **fields):
        """None if the call is refused for a reason in `unless`. Any other refusal is raised."""
        try:
            response = self._insist(method, server, _request(method, fields), unless)
        except Refused as refused:
            self._history.note(f"{self.person}: {describe(method, fields)} -> {refused}")
            if reason_of(refused) in unless:
                return None
            raise
        if method in WRITES:
            self._history.note_write(method, f"{self.person}: {describe(method, fields)}")
        return response

    def all(self, method, **fields):
        items, token = [], ""
        while True:
            page = self.call(method, page_size=1000, page_token=token, **fields)
            if page is None:
                return items
            items += page.items
            if not (token := page.next_page_token):
                return items

    def send(self, method, server, request):
        owner, descriptor = METHODS[method]
        channel = self._channels[server or owner]
        stub = (channel.stream_unary if descriptor.client_streaming else channel.unary_unary)(
            f"/{descriptor.containing_service.full_name}/{method}",
            type(request).SerializeToString,
            GetMessageClass(descriptor.output_type).FromString,
        )
        return stub(iter([request]) if descriptor.client_streaming else request)

    def _insist(self, method, server, request, unless):
        deadline, pause = time.monotonic() + _PATIENCE_SECONDS, _PAUSE_SECONDS
        while True:
            waited_out = self.waits_out
            try:
                return self.send(method, server, request)
            except Refused as refused:
                reason = reason_of(refused)
                if reason == "INTERNAL_ERROR":
                    self._history.broke("no internal error", f"{method} {request}")
                is_worth_waiting = is_passing(refused) or reason in (*waited_out, *self.waits_out)
                if reason in unless or time.monotonic() > deadline or not is_worth_waiting:
                    raise
            time.sleep(pause)
            pause = min(pause * 1.5, _LONGEST_PAUSE_SECONDS)
