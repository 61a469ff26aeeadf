"""The gross income limits, by date and household size."""

from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from common.policy import PolicyModel, load_policy


class LimitTable(PolicyModel):
    source: str
    first_day: date
    last_day: date
    dollars_by_size: Annotated[tuple[PositiveInt, ...], Field(min_length=1)]
    dollars_per_extra_person: PositiveInt

    def cents_for(self, household_size: int) -> int:
        listed = min(household_size, len(self.dollars_by_size))
        extra_dollars = (household_size - listed) * self.dollars_per_extra_person
        return (self.dollars_by_size[listed - 1] + extra_dollars) * 100


class IncomeLimits(PolicyModel):
    limits: Annotated[tuple[LimitTable, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        backwards = any(table.last_day < table.first_day for table in self.limits)
        if backwards or any(b.first_day <= a.last_day for a, b in pairwise(self.limits)):
            raise ValueError("limits must be in date order, and must not overlap")
        return self

    @property
    def horizon(self) -> date:
        return self.limits[-1].last_day

    def cents_on(self, day: date, household_size: int) -> int | None:
        for table in self.limits:
            if table.first_day <= day <= table.last_day:
                return table.cents_for(household_size)
        return None


def load_income_limits(policy_folder: Path) -> IncomeLimits:
    return load_policy(policy_folder / "income_limits.toml", IncomeLimits)
