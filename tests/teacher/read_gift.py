"""Has gift-pegjs read the Moodle exports back. After `npm ci`: python -m tests.teacher.read_gift"""

import html
import json
import re
import subprocess
from pathlib import Path
from random import Random

from cards_lesson.course import editions
from cards_lesson.questions.own import Own
from cards_lesson.teacher.exporting.questions import course_gift, deal, in_words, own_gift

READER = "console.log(JSON.stringify(require('gift-pegjs').parse(require('fs').readFileSync(0, 'utf8'))))"
AWKWARD = [
    "a = b ~ c # d",
    "{TRUE}",
    "::title:: ####",
    "// comment",
    "$CATEGORY: x",
    "%50% off",
    "[html]<script>x</script> &amp;",
    "back\\slash \\n \\: \\",
    "el año ♦ “sí”",
]


def read(gift):
    root = Path(__file__).parents[2]
    done = subprocess.run(
        ["node", "-e", READER], input=gift.encode(), stdout=subprocess.PIPE, cwd=root, check=True
    )
    return [each for each in json.loads(done.stdout) if each["type"] != "Category"]


def seen(part):
    """What a browser shows of some HTML."""
    if not part:
        return ""
    assert part["format"] == "html", part
    return html.unescape(re.sub(r"<.*?>", "", re.sub(r"<br>|</p><p>", "\n", part["text"])))


def check_course(seed, lang):
    quizzes = deal(list(editions.latest().quizzes), Random(seed))
    items = [in_words(question) for quiz in quizzes.values() for question in quiz]
    for item, got in zip(items, read(course_gift(quizzes, lang)), strict=True):
        assert seen(got["stem"]) == "\n".join(line.text(lang) for line in item.lines), got
        assert seen(got["globalFeedback"]) == item.explanation.text(lang), got
        if item.options:
            assert got["type"] == "MC", got
            assert [
                (seen(each["text"]), each["isCorrect"], seen(each["feedback"])) for each in got["choices"]
            ] == [
                (each.text.text(lang), each.right, each.feedback.text(lang) if each.feedback else "")
                for each in item.options
            ], got
        elif item.accepted:
            assert got["type"] == "Short", got
            assert set(item.accepted) <= {each["text"]["text"] for each in got["choices"]}, got
        else:
            assert (got["type"], got["choices"]["number"]) == ("Numerical", item.number), got
    return len(items)


def check_own(text):
    lines = f"{text}\n\n{text} -> &&058;"
    questions = [Own(lines, (text,), (lines,), explanation=lines), Own(text, (text,))]
    choice, typed, arrow = read(own_gift(text, [*questions, Own("Q", ("a->b",))], "en"))
    assert [each["type"] for each in (choice, typed, arrow)] == ["MC", "Short", "Short"], text
    assert seen(choice["stem"]) == seen(choice["globalFeedback"]) == lines, choice
    options = {(seen(each["text"]), each["isCorrect"], each["weight"]) for each in choice["choices"]}
    assert options == {(text, True, None), (lines, False, None)}, choice
    assert [(each["text"]["text"], each["weight"]) for each in typed["choices"]] == [(text, 100)], typed
    return 3


if __name__ == "__main__":
    count = sum(check_course(seed, lang) for seed in range(3) for lang in ("en", "es"))
    print(f"gift-pegjs read back {count + sum(map(check_own, AWKWARD))} questions as they were written.")
