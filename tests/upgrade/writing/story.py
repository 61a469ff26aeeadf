"""What every release's story needs: names for records, and a way to make a write fail."""

from collections import defaultdict
from contextlib import contextmanager
from itertools import count

from asking import ask


class Story:
    def __init__(self, office, earlier_records=(), first_number=1):
        """A story that goes on from another takes its records, and starts at a higher number."""
        self.office = office
        self.payments = office.payments
        self.renewals = office.renewals
        self.records = defaultdict(dict, earlier_records)
        self.writes = []
        self._numbers = count(first_number)
        self._requests = count(first_number)

    def new_id(self):
        """In rising order, which is the order in which a run takes them."""
        return f"00000000-0000-4000-8000-{next(self._numbers):012}"

    def name(self, name, **ids):
        self.records[name] |= ids

    def write_once(self, server, method, role="admin", **request):
        """A write with a request_id, kept for the tests to send again."""
        request["request_id"] = f"request-{next(self._requests)}"
        return keep(self.writes, server, method, request, role)


def keep(kept, server, method, request, role="admin"):
    rpc = methods_of(server)[method]
    answer = ask(server, rpc, request, role)
    kept.append(
        {"server": server.name, "rpc": rpc, "role": role, "request": request, "answer": answer}
    )
    return answer


def methods_of(server):
    services = (servicer.service for servicer in server.runtime.servicers)
    return {method.name: method.full_name for service in services for method in service.methods}


@contextmanager
def failing_writes(server, table):
    server.sql(f"ALTER TABLE {table} ADD CONSTRAINT outage CHECK (false) NOT VALID")
    yield
    server.sql(f"ALTER TABLE {table} DROP CONSTRAINT outage")
