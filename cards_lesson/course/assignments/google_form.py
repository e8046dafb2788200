"""A teacher's Google Form, which Hand in opens with the work filled in. The kit itself sends nothing."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from cards_lesson.language.messages import Message, Refusal
from cards_lesson.language.names import fold

# Google takes about twice this, but a sign-in on the way makes the address longer.
LONGEST_ADDRESS = 4000
_FORM = r"https://docs\.google\.com/forms/(?:u/[0-9]{1,2}/)?d/(?:e/)?[A-Za-z0-9_-]{1,200}/viewform"
_ENTRY = r"entry\.[0-9]{1,12}"
_STORED = re.compile(rf"{_FORM}\?{_ENTRY}=work(?:&{_ENTRY}=(?:name|score)){{0,4}}")
# What the teacher types in each of the form's boxes.
_WORDS = {
    **dict.fromkeys(("work", "trabajo"), "work"),
    **dict.fromkeys(("name", "nombre"), "name"),
    **dict.fromkeys(("score", "nota"), "score"),
}


def is_allowed(form: str) -> bool:
    return bool(_STORED.fullmatch(form))


def read(pasted: str) -> str:
    """A pre-filled link, with nothing left in it but which box takes what."""
    address = pasted.strip().partition("?")[0]
    if not re.fullmatch(_FORM, address):
        raise Refusal(Message("assignment.not_a_form"))
    typed = {
        key: text for key, text in parse_qsl(urlsplit(pasted.strip()).query) if re.fullmatch(_ENTRY, key)
    }
    boxes = {key: _WORDS[word] for key, text in typed.items() if (word := fold(text).strip()) in _WORDS}
    if len(typed) == 1 and not boxes:
        boxes = dict.fromkeys(typed, "work")
    form = f"{address}?{urlencode(sorted(boxes.items(), key=lambda box: box[1] != 'work'))}"
    if not is_allowed(form):
        raise Refusal(Message("assignment.form_boxes"))
    return form


def filled(form: str, **texts: str) -> str:
    """With whichever of `work`, `name` and `score` are given."""
    address, _, boxes = form.partition("?")
    answers = [(key, texts[word]) for key, word in parse_qsl(boxes) if word in texts]
    return f"{address}?{urlencode([('usp', 'pp_url'), *answers])}"
