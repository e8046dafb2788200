"""Every file of the site.

A page names its build's files, and each of those is in a folder named after its contents.
So no cache, anywhere, can give a page a file of another build.
"""

import codecs
import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cards_lesson.course import syllabus
from cards_lesson.server.jupyter_home import TEMPLATE_FILES
from cards_lesson.server.shipped import HOME_PAGE
from cards_lesson.site import credits, kit, pyodide, voice
from cards_lesson.site.notebooks import Page
from cards_lesson.site.prose import HOME, page_of
from cards_lesson.teacher.exporting.scorm.package import LISTING
from cards_lesson.ui import assets

_HERE = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader([_HERE / "template", TEMPLATE_FILES]), undefined=StrictUndefined
)


def site(pages: Sequence[Page], python: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path, in the order to write them: a page comes after all that it needs."""
    lessons = {page.path: _lesson(page) for page in pages}
    packs, index = voice.packed()
    groups = {
        "python": _python(python),
        "kit": {"kit.bin": _pack(kit.archive(pages)), "teacher.bin": _pack(kit.teacher_archive())},
        "lessons": {"lessons.bin": _pack(json.dumps(lessons, ensure_ascii=False).encode())},
        "clips": {"voice.bin": _pack(index)},
        "scripts": _scripts(),
    }
    paths = {
        name: f"{group}-{stamp}/{name}"
        for group, members in groups.items()
        for stamp in [_stamp(members)]
        for name in members
    }
    files = {paths[name]: data for members in groups.values() for name, data in members.items()}
    runtime = json.loads(python["pyodide-lock.json"])["info"]
    settings = {
        "home": {"notebook": HOME_PAGE, "page": HOME},
        "files": {name: {"path": path, "bytes": len(files[path])} for name, path in paths.items()},
        "pyodide": runtime,
    }
    build = _stamp(_pages(lessons, {**settings, "build": ""}))
    stock = {
        "build": build,
        "home": HOME,
        "pages": list(lessons),
        "files": {path: pyodide.integrity(data) for path, data in files.items()},
    }
    whole = {
        **files,
        **packs,
        **_pages(lessons, {**settings, "build": build}),
        # Without the mark, a browser guesses the encoding of a text file.
        "credits.txt": codecs.BOM_UTF8 + _render("credits.txt", credits=credits.everything(runtime)),
    }
    return {
        **whole,
        LISTING: json.dumps(list(whole)).encode(),
        "service-worker.js": f"self.STOCK = {json.dumps(stock)};\n".encode() + _render("service-worker.js"),
    }


def _python(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Some hosts do not know .mjs for a script, and a browser then refuses to run it."""
    return {
        "pyodide.js": files["pyodide.mjs"],
        "pyodide.asm.js": files["pyodide.asm.js"],
        "wasm.bin": _pack(files["pyodide.asm.wasm"]),
        "stdlib.bin": _pack(_customized(files["python_stdlib.zip"])),
    }


def _customized(stdlib: bytes) -> bytes:
    out = io.BytesIO(stdlib)
    with zipfile.ZipFile(out, "a") as zipped:
        zipped.writestr(zipfile.ZipInfo("sitecustomize.py"), (_HERE / "sitecustomize.py").read_bytes())
    return out.getvalue()


def _scripts() -> dict[str, bytes]:
    own = {path.name: path.read_bytes() for path in sorted((_HERE / "built").glob("*.js"))}
    return {**own, "widget.js": assets.script().encode()}


def _pack(data: bytes) -> bytes:
    """Gzip, since a host may not compress. Under the name .gz, some would have the browser unpack it."""
    return gzip.compress(data, compresslevel=6, mtime=0)


def _stamp(files: Mapping[str, bytes]) -> str:
    checksums = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return hashlib.sha256(json.dumps(checksums, sort_keys=True).encode()).hexdigest()[:12]


def _lesson(page: Page) -> dict[str, Any]:
    html = _TEMPLATES.get_template("cells.html").render(parts=page.parts)
    packs = [
        pack
        for each in syllabus.lessons().values()
        if page.path == page_of(f"{each.notebook}.ipynb")
        for pack in each.voice
    ]
    return {
        "title": page.title,
        "html": html,
        "code": page.code,
        "forTeacher": page.for_teacher,
        "voice": packs or (["cards", "words"] if page.own else []),
    }


def _pages(lessons: Mapping[str, Any], settings: dict[str, Any]) -> dict[str, bytes]:
    return {
        path: _render(
            "page.html",
            lesson=lesson,
            settings={
                **settings,
                "page": path,
                **{name: lesson[name] for name in ("code", "forTeacher", "voice")},
            },
            root="../" * path.count("/") or "./",
            stylesheet=assets.stylesheet,
        )
        for path, lesson in lessons.items()
    }


def _render(template: str, **facts: object) -> bytes:
    return _TEMPLATES.get_template(template).render(facts).encode()
