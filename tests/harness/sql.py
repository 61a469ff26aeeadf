"""Statements that go behind a server's back."""


def copy_of(table, **changes):
    """Inserts the table's first row again, with these expressions for some columns."""
    pairs = ", ".join(f"'{name}', {value}" for name, value in changes.items())
    return f"""
        INSERT INTO {table} OVERRIDING SYSTEM VALUE
        SELECT (jsonb_populate_record(original, jsonb_build_object({pairs}))).*
        FROM {table} AS original LIMIT 1
    """
