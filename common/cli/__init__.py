"""The `benefits` command, and what its subcommands share."""
