"""The word for each value of a proto enum: CERTIFICATION_TYPE_ABAWD is `abawd`."""

from functools import cache

from google.protobuf.descriptor import EnumDescriptor


@cache
def words_by_number(enum: EnumDescriptor) -> dict[int, str]:
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    return {
        value.number: value.name.removeprefix(prefix).lower()
        for value in enum.values
        if value.number != 0
    }


@cache
def numbers_by_word(enum: EnumDescriptor) -> dict[str, int]:
    return {word: number for number, word in words_by_number(enum).items()}
