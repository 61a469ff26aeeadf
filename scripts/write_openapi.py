"""Writes the OpenAPI document from the protos, with grpc-gateway's protoc-gen-swagger.

Debian packages that as golang-grpc-gateway. It knows nothing of our RPC option, so the statuses
of success, the token and the problems are added to its output.
"""

import json
import subprocess
from importlib.metadata import version
from pathlib import Path
from typing import Any

from google.protobuf.compiler.plugin_pb2 import CodeGeneratorRequest, CodeGeneratorResponse
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from benefit_tools.gateway.json_names import descriptors_with_words
from benefits.common.v1 import options_pb2

DOCUMENT = Path(__file__).parents[1] / "benefit_tools" / "gateway" / "openapi.json"
PROBLEM = {
    "type": "object",
    "description": "An RFC 9457 problem, sent as application/problem+json.",
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "detail": {"type": "string", "description": "What went wrong, and what to do."},
        "reason": {"type": "string", "description": "A stable name for the refusal."},
        "details": {"type": "array", "items": {"type": "object"}},
    },
}


def generate(descriptors: FileDescriptorSet) -> Any:
    request = CodeGeneratorRequest(parameter="allow_merge=true", proto_file=descriptors.file)
    for file in request.proto_file:
        if file.package.startswith("benefits."):
            request.file_to_generate.append(file.name)
            # The generator insists on one Go package, though it writes no Go.
            file.options.go_package = "benefits"
    output = subprocess.run(
        ["protoc-gen-swagger"],
        input=request.SerializeToString(),
        stdout=subprocess.PIPE,
        check=True,
    )
    response = CodeGeneratorResponse.FromString(output.stdout)
    if response.error:
        raise SystemExit(response.error)
    return json.loads(response.file[0].content)


def complete(document: Any, descriptors: FileDescriptorSet) -> None:
    rules = {
        method.name: method.options.Extensions[options_pb2.rpc]
        for file in descriptors.file
        for service in file.service
        for method in service.method
    }
    for operations in document["paths"].values():
        for operation in operations.values():
            rule = rules[operation["operationId"].rstrip("0123456789")]
            success = operation["responses"]["200"] | {"description": "Success."}
            problem = {"description": "A refusal.", "schema": {"$ref": "#/definitions/Problem"}}
            operation["responses"] = {str(rule.http_status or 200): success, "default": problem}
            if rule.accepted_if:
                operation["responses"]["202"] = success | {"description": "Running elsewhere."}
    document["info"] = {"title": "benefit-services", "version": version("benefit-services")}
    document["definitions"]["Problem"] = PROBLEM
    token = {"type": "apiKey", "in": "header", "name": "Authorization"}
    document["securityDefinitions"] = {"bearer": token | {"description": "Bearer <token>"}}
    document["security"] = [{"bearer": []}]


if __name__ == "__main__":
    api = descriptors_with_words(keep_proto_names=False)
    openapi = generate(api)
    complete(openapi, api)
    DOCUMENT.write_text(json.dumps(openapi, indent=1) + "\n")
