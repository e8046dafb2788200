"""What a roster's headings mean, as schools and course systems write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cards_lesson.teacher.grading import names

_STUDENT = r"(students?|pupils?|estudiantes?|alumn[oa]s?(oa|as?)?)"
_WHOLE = re.compile(
    rf"{_STUDENT}?(legal)?((full|display)?names?|(name)?last(name)?first(name|middle|mi)?)|{_STUDENT}"
    rf"|{_STUDENT}?(name)?first(name)?(and)?(last(name)?|surname)"
    rf"|nombres?(completo|y?apellidos?|(del|dela|de){_STUDENT})|apellidos?y?nombres?"
)
_FIRST = re.compile(rf"{_STUDENT}?(legal)?(first|given|fore)(name)?|(primer)?nombres?")
_MIDDLE = re.compile(rf"{_STUDENT}?(legal)?middle(name)?|segundonombre")
_LAST = re.compile(
    rf"{_STUDENT}?(legal)?(last|family|sur)(name)?"
    rf"|(primer|segundo)?apellidos?(paterno|materno)?(del{_STUDENT})?"
)
_IDENTIFIER = re.compile(
    rf"{_STUDENT}?(id|number|no)|idnumber|identifier|(unique|user|sisuser|sislogin|integration|orgdefined)id"
    rf"|username|{_STUDENT}?email(address)?|rootaccount|section|seccion|matricula"
    r"|numerodeid|nombredeusuario|(direccion(de)?)?(correo(electronico)?|email)"
)
_NO_MARK = re.compile(
    r"period|periodo|group|grupo|gradelevel|roles?|institution|institucion|department|departamento"
    r"|lastdownloaded.*|ultimadescarga.*|coursetotal.*|totaldelcurso.*|preferred.*name|endoflineindicator"
)
_MOODLE_WORDS = re.compile(r"\((Percentage|Letter|Feedback|Porcentaje|Letra|Retroalimentación)\)$")
# What Canvas, Moodle and Brightspace put after a column's title.
_SUFFIX = re.compile(r" (\(\d+\)|\(Real\)|Points Grade( <.*>)?)$")


@dataclass(frozen=True)
class NameColumns:
    """`middle` is the one among `every` that a student may leave out."""

    every: tuple[int, ...]
    middle: int | None = None


def name_columns(titles: Sequence[str]) -> NameColumns | None:
    keys = [key(title) for title in titles]
    whole, first, middle, last = (
        [column for column, each in enumerate(keys) if pattern.fullmatch(each)]
        for pattern in (_WHOLE, _FIRST, _MIDDLE, _LAST)
    )
    if first and last:
        return NameColumns((first[0], *middle[:1], *last[:2]), middle[0] if middle else None)
    # Beside "Surname", a column called "Name" holds the first name. "Student" beside "Name" holds a number.
    whole.sort(key=lambda column: "name" not in keys[column] and "nombre" not in keys[column])
    return NameColumns((*(whole or first)[:1], *last[:2])) if whole or first else None


def key(text: str) -> str:
    """Its letters alone. "Student #" is not "Student"."""
    return "".join(filter(str.isalpha, names.unaccented(text[:100].replace("#", "number")).casefold()))


def identifies(heading: str) -> bool:
    return title(heading) == heading.strip() and bool(_IDENTIFIER.fullmatch(key(heading)))


def may_hold_marks(heading: str) -> bool:
    other = identifies(heading) or _NO_MARK.fullmatch(key(heading)) or _MOODLE_WORDS.search(heading)
    return bool(heading.strip()) and not other


def title(heading: str) -> str:
    return _SUFFIX.sub("", heading.strip()[:500])
