"""The kit's CSS and JavaScript, each joined into one text."""

from importlib.resources import files


def stylesheet() -> str:
    """Every style of the prose and the activities."""
    return (files("cards_lesson.widgets") / "static" / "prose.css").read_text(encoding="utf-8")
