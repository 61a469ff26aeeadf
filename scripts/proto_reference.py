"""The API and error reference, from the protos and their comments."""

from collections.abc import Iterator
from typing import Any

from google.api import annotations_pb2, field_behavior_pb2
from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorProto
from google.rpc.code_pb2 import Code

from benefits.client.descriptors import descriptor_set
from benefits.common.v1 import options_pb2
from scripts.markdown import code_list, page, table

# Where comments are found: the numbers of these fields in descriptor.proto.
_MESSAGES, _ENUMS, _SERVICES, _MEMBERS = 4, 5, 6, 2
_NOT_LISTED = ("options.proto", "errors.proto")


class _File:
    def __init__(self, proto: FileDescriptorProto) -> None:
        self.proto = proto
        self._comments = {
            tuple(location.path): location.leading_comments
            for location in proto.source_code_info.location
        }

    def comment(self, *path: int) -> str:
        lines = (line.strip() for line in self._comments.get(path, "").splitlines())
        return " ".join(line for line in lines if not line.startswith("buf:"))


def api_page(package: str) -> str:
    files = [file for file in _files(package) if not file.proto.name.endswith(_NOT_LISTED)]
    return page(
        f"API: {package}",
        f"The package is `benefits.{package}.v1`. [Calling the servers](../calling.md) has the "
        "conventions that every RPC follows.",
        *(block for file in files for block in _services(file)),
        "## Messages",
        *(block for file in files for block in _messages(file)),
        *(block for file in files for block in _enums(file)),
    )


def errors_page() -> str:
    (file,) = (file for file in _files("common") if file.proto.name.endswith("errors.proto"))
    rows = [
        (f"`{value.name}`", Code.Name(rule.code), str(rule.http_status), comment)
        for index, value in enumerate(file.proto.enum_type[0].value)
        for comment in [file.comment(_ENUMS, 0, _MEMBERS, index)]
        if (rule := value.options.Extensions[options_pb2.refusal]).code
    ]
    return page(
        "Errors",
        "Every refusal carries one of these as the `reason` of its `ErrorInfo`.",
        table(["Reason", "gRPC", "HTTP", "Meaning"], rows),
    )


def _files(package: str) -> list[_File]:
    return [_File(f) for f in descriptor_set().file if f.package == f"benefits.{package}.v1"]


def _services(file: _File) -> Iterator[str]:
    for index, service in enumerate(file.proto.service):
        yield f"## {service.name}"
        yield file.comment(_SERVICES, index)
        for place, method in enumerate(service.method):
            yield f"### {method.name}"
            yield file.comment(_SERVICES, index, _MEMBERS, place)
            yield _method_facts(method)


def _method_facts(method: Any) -> str:
    rule = method.options.Extensions[options_pb2.rpc]
    http = method.options.Extensions[annotations_pb2.http]
    verbs = (
        (binding, binding.WhichOneof("pattern")) for binding in (http, *http.additional_bindings)
    )
    routes = code_list(f"{verb.upper()} {getattr(binding, verb)}" for binding, verb in verbs)
    takes = "a stream of " * method.client_streaming + _link(method.input_type)
    gives = "a stream of " * method.server_streaming + _link(method.output_type)
    previews, narrower = rule.preview_permission, rule.narrower_permission
    return (
        f"- Takes {takes}, and gives {gives}.\n"
        f"- HTTP: {routes} ({rule.http_status or 200}{' or 202' * bool(rule.accepted_if)}).\n"
        f"- Needs `{rule.permission}`{', as a person' * rule.person_only}."
        f"{f' A preview may have `{previews}` instead.' * bool(previews)}"
        f"{f' `{narrower}` is enough to see what it covers.' * bool(narrower)}"
        f"{' Safe to repeat.' * bool(method.options.idempotency_level)}"
    )


def _messages(file: _File) -> Iterator[str]:
    for index, message in enumerate(file.proto.message_type):
        yield f"### {message.name}"
        event = message.options.Extensions[options_pb2.event]
        shown_to = f" The event `{event.type}`, shown with {code_list(event.permissions)}."
        yield file.comment(_MESSAGES, index) + shown_to * bool(event.type)
        rows = [
            (f"`{field.name}`", _type_of(field), file.comment(_MESSAGES, index, _MEMBERS, place))
            for place, field in enumerate(message.field)
        ]
        yield table(["Field", "Type", "Meaning"], rows) if rows else ""


def _enums(file: _File) -> Iterator[str]:
    for index, enum in enumerate(file.proto.enum_type):
        yield f"### {enum.name}"
        yield file.comment(_ENUMS, index)
        rows = [
            (f"`{value.name}`", file.comment(_ENUMS, index, _MEMBERS, place))
            for place, value in enumerate(enum.value)
        ]
        yield table(["Value", "Meaning"], rows[1:])


def _type_of(field: FieldDescriptorProto) -> str:
    scalar = FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    name = _link(field.type_name) if field.type_name else scalar
    if field.label == FieldDescriptorProto.LABEL_REPEATED:
        return f"repeated {name}"
    options: Any = field.options
    if field_behavior_pb2.REQUIRED in options.Extensions[field_behavior_pb2.field_behavior]:
        return f"required {name}"
    return f"optional {name}" if field.proto3_optional else name


def _link(type_name: str) -> str:
    _, owner, package, *_, name = type_name.split(".")
    return f"[{name}]({package}.md#{name.lower()})" if owner == "benefits" else name
