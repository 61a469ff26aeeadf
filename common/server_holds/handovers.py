"""The interface through which the code for server holds asks about a server's hand-overs."""

from collections.abc import Collection
from typing import Protocol

from common.call import Work
from common.db.pool import Connection
from common.values.kinds import Id


class Handovers(Protocol):
    """Only payments has hand-overs. Every number here is the one that the receiver was given."""

    def last_on_file(self, db: Connection) -> int: ...

    def last_acknowledged(self, db: Connection) -> int: ...

    def still_to_read_back(self, db: Connection) -> list[int]:
        """The hand-overs that the folder was seen to have, and that the database still lacks."""

    def record_never_sent(self, work: Work, ids: Collection[Id]) -> None:
        """Records an admin's word that these files in the folder need not be read back."""

    def is_staging_copy(self, db: Connection) -> bool: ...

    def become_staging_copy(self, work: Work, name: str) -> None: ...
