"""Quick ways to fill a table. Every timing afterwards has the whole schema."""

from contextlib import contextmanager

_DROP_AND_CREATE = """
    SELECT 1 + (contype <> 'f')::int,
        format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname),
        format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s',
               conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint
    WHERE %(table)s::regclass IN (conrelid, confrelid) AND contype IN ('f', 'p', 'u')
    UNION ALL
    SELECT 3, 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid) FROM pg_index
    WHERE indrelid = %(table)s::regclass
        AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype <> 'f')
    ORDER BY 1
"""


@contextmanager
def indexes_built_afterwards(db, table):
    """Foreign keys, to the table and from it, are checked afterwards too."""
    db.execute("SET maintenance_work_mem = '512MB'; SET jit = off")
    steps = db.execute(_DROP_AND_CREATE, {"table": table}).fetchall()
    for _, drop, _ in steps:
        db.execute(drop)
    yield
    for _, _, create in reversed(steps):
        db.execute(create)


def copy_rows(source, query, target, table):
    """From one database's query into another's table, which may name its columns."""
    with (
        source.cursor().copy(f"COPY ({query}) TO STDOUT (FORMAT binary)") as rows,
        target.cursor().copy(f"COPY {table} FROM STDIN (FORMAT binary)") as to,
    ):
        block = bytearray()
        for row in rows:
            block += row
            if len(block) > 1 << 16:
                to.write(block)
                block = bytearray()
        to.write(block)
