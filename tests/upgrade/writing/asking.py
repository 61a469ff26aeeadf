"""Calls any RPC with JSON. The release and the tests both use it, so their answers compare."""

from google.protobuf import descriptor_pool
from google.protobuf.json_format import MessageToDict, ParseDict
from google.protobuf.message_factory import GetMessageClass


def ask(server, rpc, request, role="admin"):
    """`rpc` is the method's full name. A stream's answer is a list."""
    method = descriptor_pool.Default().FindMethodByName(rpc)
    channel = server.channel(role)
    call = channel.unary_stream if method.server_streaming else channel.unary_unary
    answer = call(
        f"/{method.containing_service.full_name}/{method.name}",
        request_serializer=lambda message: message.SerializeToString(),
        response_deserializer=GetMessageClass(method.output_type).FromString,
    )(ParseDict(request, GetMessageClass(method.input_type)()))
    return [_as_json(page) for page in answer] if method.server_streaming else _as_json(answer)


def _as_json(message):
    return MessageToDict(
        message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
    )
