"""The fields that each route's body may have, as the entries of a Lua table."""

import re
from collections.abc import Iterator
from typing import Any

from google.api import annotations_pb2
from google.protobuf.descriptor_pb2 import DescriptorProto

from common.descriptors import descriptor_set


def routes_in_lua() -> Iterator[str]:
    files = descriptor_set().file
    messages = {
        f".{file.package}.{message.name}": message
        for file in files
        if file.package.startswith("benefits.")
        for message in file.message_type
    }
    for method in (m for file in files for service in file.service for m in service.method):
        options: Any = method.options
        rule = options.Extensions[annotations_pb2.http]
        for binding in (rule, *rule.additional_bindings):
            if binding.post:
                yield f'  ["{_pattern(binding.post)}"] = {_fields(method.input_type, messages)},'


def _pattern(template: str) -> str:
    return "^" + re.sub(r"\{\w+\}", "[^/]+", template.replace("-", "%-")) + "$"


def _fields(type_name: str, messages: dict[str, DescriptorProto]) -> str:
    """A value that is not one of our messages has none. A name may also be in camel case."""
    entries = [
        f'["{name}"] = {_fields(field.type_name, messages)}'
        for field in messages.get(type_name, DescriptorProto()).field
        for name in sorted({field.name, field.json_name})
    ]
    return "{" + ", ".join(entries) + "}"
