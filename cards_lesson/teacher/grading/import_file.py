"""One mark, in one column of a roster, as the file that its course system imports."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from cards_lesson.files import sheet_writing
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import Lang
from cards_lesson.teacher.grading import headings, names, points
from cards_lesson.teacher.grading.roster import ClassList, Listed, Roster


def columns(roster: Roster) -> list[str]:
    """The headings of those that can take a mark."""
    return list(dict.fromkeys(each.headings[at] for each in roster.lists for at in _open_columns(each)))


def column_called(roster: Roster, typed: str) -> str:
    """Its heading. A title is enough without the course system's number, unless two columns have it."""
    known = columns(roster)
    if not known:
        raise Refusal(Message("gradebook.no_columns", file=roster.file))
    for form in (str, headings.title):
        found = [
            each
            for each in known
            if names.clean_name(form(each)).casefold() == names.clean_name(typed).casefold()
        ]
        if len(found) == 1:
            return found[0]
    raise Refusal(Message("gradebook.which_column", file=roster.file, typed=typed, columns=known))


def stated_points(roster: Roster, heading: str) -> Decimal | None:
    stated = {each.points(each.headings.index(heading)) for each in roster.lists if heading in each.headings}
    return stated.pop() if len(stated) == 1 else None


def file_name(roster: Roster, lang: Lang) -> str:
    first = roster.lists[0]
    ending = ".tsv" if first.sheet.delimiter == "\t" and not _takes_one_column(first) else ".csv"
    return Message("gradebook.import_file", name=roster.stem).text(lang) + ending


def sent(roster: Roster, heading: str, marks: Mapping[Listed, int]) -> list[Listed]:
    """Whoever has no new mark is left out, since Canvas and Moodle take a blank as "erase the mark"."""
    return [row for each in roster.lists if heading in each.headings for row in each.students if row in marks]


def summary(
    roster: Roster, heading: str, title: Message, marks: Mapping[Listed, int], out_of: Decimal
) -> Message:
    count = len(sent(roster, heading, marks))
    facts = {"count": count, "others": len(roster.students) - count, "points": points.written(out_of)}
    return Message("gradebook.import_summary", mark=title, column=headings.title(heading), **facts)


def content(roster: Roster, heading: str, marks: Mapping[Listed, int], out_of: Decimal) -> bytes:
    if not (rows := sent(roster, heading, marks)):
        raise Refusal(Message("gradebook.nothing_to_import", file=roster.file))
    lists = [each for each in roster.lists if heading in each.headings]
    scores = {row: points.share(marks[row], out_of) for row in rows}
    write = _one_column if _takes_one_column(lists[0]) else _filled_template
    return write(roster.file, lists, heading, scores)


def _takes_one_column(listing: ClassList) -> bool:
    """These three export every assignment, and would import each old mark over a newer one."""
    is_moodle = any(map(headings.is_moodles, listing.headings))
    return _is_canvas(listing) or is_moodle or listing.end_of_line is not None


def _is_canvas(listing: ClassList) -> bool:
    return listing.points_row is not None and "section" in map(headings.key, listing.headings)


def _filled_template(
    file: str, lists: Sequence[ClassList], heading: str, scores: Mapping[Listed, Decimal]
) -> bytes:
    """Another system may need any label or column of its own file, as PowerTeacher does, so all stay."""
    first = lists[0]
    if first.score_type and not headings.key(first.score_type).startswith(("point", "percent")):
        raise Refusal(
            Message("gradebook.not_scored_in_points", file=file, kind=names.clean_name(first.score_type))
        )
    delimiter, column = first.sheet.delimiter or ",", first.headings.index(heading)
    top = first.sheet.rows[: 1 + (first.header if first.points_row is None else first.points_row)]
    rows = [_padded(cells, len(first.headings)) if first.sheet.tab else cells for cells in top]
    for listing in lists:
        if listing.headings != first.headings:
            raise Refusal(Message("gradebook.tabs_differ", file=file))
        for row in (each for each in listing.students if each in scores):
            cells = _padded(listing.sheet.rows[row.row], len(first.headings))
            cells[column] = points.written(scores[row], delimiter)
            rows.append(cells)
    return sheet_writing.returned_csv(rows, delimiter, first.sheet.encoding)


def _padded(cells: Sequence[str], width: int) -> list[str]:
    return [*cells, *[""] * (width - len(cells))]


def _one_column(
    file: str, lists: Sequence[ClassList], heading: str, scores: Mapping[Listed, Decimal]
) -> bytes:
    first = lists[0]
    kept = [first.headings[column] for column in _identifying(first)]
    # Brightspace wants one more column.
    last_heading, last_cell = ([], []) if first.end_of_line is None else (["End-of-Line Indicator"], ["#"])
    rows = [[*map(str.strip, kept), heading.strip(), *last_heading]]
    if first.points_row is not None and _is_canvas(first):
        # Canvas sets the assignment's points from this row, so it keeps the value that it came with.
        possible = first.cell(first.points_row, first.headings.index(heading)).replace(",", ".")
        rows.append([*(first.cell(first.points_row, column) for column in _identifying(first)), possible])
    for listing in lists:
        own = _identifying(listing)
        if [listing.headings[column] for column in own] != kept:
            raise Refusal(Message("gradebook.tabs_differ", file=file))
        for row in (each for each in listing.students if each in scores):
            who = [listing.cell(row.row, column) for column in own]
            rows.append([*who, points.written(scores[row]), *last_cell])
    return sheet_writing.returned_csv(rows, ",")


def _identifying(listing: ClassList) -> list[int]:
    titles = list(enumerate(listing.headings))
    # Brightspace asks for these two and no name.
    keys = [column for column, title in titles if headings.key(title) in ("orgdefinedid", "username")]
    if keys and listing.end_of_line is not None:
        return keys
    return [at for at, title in titles if at in listing.name_columns or headings.identifies(title)]


def _open_columns(listing: ClassList) -> list[int]:
    def is_open(column: int, heading: str) -> bool:
        if listing.end_of_line is not None:
            return " Points Grade" in heading
        below = "" if listing.points_row is None else listing.cell(listing.points_row, column)
        # Canvas has "(read only)" there, in the teacher's language, for a total.
        return headings.may_hold_marks(heading) and not below.startswith("(")

    titles = enumerate(listing.headings)
    return [at for at, heading in titles if at not in listing.name_columns and is_open(at, heading)]
