"""The options that choose what a letter states."""

from typing import Annotated

from benefits.renewals.v1.verification_pb2 import VerificationItem
from common.cli.options import word_option

Bring = Annotated[
    list[VerificationItem.ValueType] | None,
    word_option(VerificationItem, "What the letter asks for proof of. May be repeated."),
]
