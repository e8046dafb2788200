"""What JupyterLab leaves out when it saves a notebook."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def drop_widgets(model: dict[str, Any], **_: object) -> None:
    """A widget dies with its kernel, so a saved one could only ever say "model not found"."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    notebook = model["content"]
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        outputs = cell.get("outputs", [])
        kept = [output for output in outputs if WIDGET_VIEW not in output.get("data", {})]
        if len(kept) < len(outputs):
            cell["outputs"] = kept
            cell["execution_count"] = None
