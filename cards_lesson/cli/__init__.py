"""The `cards-lesson` command: a module for each subcommand."""
