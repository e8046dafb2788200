"""`python -m cards_lesson` is the `cards-lesson` command."""

from cards_lesson.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
