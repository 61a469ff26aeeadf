"""The ids in this folder's dumps. `write.py` tells each child's story."""

A, B = "00000000-0000-4000-8000-00000000000a", "00000000-0000-4000-8000-00000000000b"
_NAMES = ("taken_over", "paid", "payee", "amount", "clear", "keyed_later")
CHILDREN = {name: f"00000000-0000-4000-8000-{number:012}" for number, name in enumerate(_NAMES, 1)}
