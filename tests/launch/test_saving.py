from cards_lesson.server.saving import WIDGET_VIEW, drop_widgets


def test_only_widgets_and_their_state_are_dropped():
    widget = {"output_type": "display_data", "data": {WIDGET_VIEW: {}, "text/plain": "Table()"}}
    chart = {"output_type": "display_data", "data": {"image/png": ""}}
    cells = [{"cell_type": "markdown"}, {"cell_type": "code", "outputs": [widget, chart]}]
    notebook = {"metadata": {"title": "Piernas", "widgets": {}}, "cells": cells}
    drop_widgets(model={"type": "notebook", "content": notebook}, path="piernas.ipynb")
    assert notebook["metadata"] == {"title": "Piernas"}
    assert cells[1]["outputs"] == [chart]
