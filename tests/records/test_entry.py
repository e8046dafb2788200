from cards_lesson.records import entry
from cards_lesson.records.record import Record

QUOTING = Record("a", 1, "reflection", {"hard": "cl1:00000000[]"})
LINE = entry.to_line("first", QUOTING)


def test_a_whole_line_is_found_after_any_number_that_lost_their_ends(monkeypatch):
    tried, from_line = [], entry.from_line
    monkeypatch.setattr(entry, "from_line", lambda line: tried.append(1) or from_line(line))
    assert list(entry.within(LINE[:-5] * 2000 + LINE + LINE[:-1])) == [("first", QUOTING)]
    assert len(tried) <= 100
