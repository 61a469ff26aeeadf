"""Each module has `run(bench)`, and starts from empty databases."""
