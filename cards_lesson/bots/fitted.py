"""Numbers that `benchmarks/bots_fit.py` fitted to self-play. They are read only when hard first plays."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def load(game: str) -> Any:
    return json.loads((files(f"cards_lesson.games.{game}.bots") / "weights.json").read_text(encoding="utf-8"))
