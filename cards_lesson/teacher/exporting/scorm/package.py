"""The site's own files, with a manifest and a page that launches them."""

import html
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from string import Template
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring

from cards_lesson.course.assignments.assignment import Assignment
from cards_lesson.course.assignments.code import to_code
from cards_lesson.language.messages import Message, Refusal
from cards_lesson.questions.own import visible_text

# The site lists its files here.
LISTING = "files.json"
_LAUNCH = "launch.html"
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def package(site: Mapping[str, bytes], assignment: Assignment | None, query: str = "") -> bytes:
    """With no assignment it is the whole course. A `query` such as "?lang=es" goes on the first address."""
    title = (visible_text(assignment.title) if assignment else "") or "La Loba y Hola"
    id, code = (assignment.id, to_code(assignment)) if assignment else ("course", "")
    page = f"tarea.html{query}#{code}" if assignment else f"index.html{query}"
    source = files("cards_lesson.teacher.exporting.scorm")
    launch = Template((source / _LAUNCH).read_text(encoding="utf-8")).substitute(
        title=html.escape(title),
        given=json.dumps({"id": id, "code": code, "page": page}),
        alone_en=html.escape(Message("assignment.no_system").text("en")),
        alone_es=html.escape(Message("assignment.no_system").text("es")),
    )
    members = {name: site[name] for name in json.loads(site[LISTING])}
    members |= {
        LISTING: site[LISTING],
        _LAUNCH: launch.encode(),
        "launch.js": (source / "launch.js").read_bytes(),
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as zipped:
        for name, content in {"imsmanifest.xml": _manifest(id, title, list(members)), **members}.items():
            packed = zipfile.ZIP_STORED if name.endswith(".bin") else zipfile.ZIP_DEFLATED
            zipped.writestr(name, content, packed)
    return out.getvalue()


def _manifest(id: str, title: str, names: list[str]) -> bytes:
    manifest = Element("manifest", {**_NAMESPACES, "identifier": f"cards-lesson-{id}", "version": "1"})
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(manifest, "organizations", default="course")
    organization = SubElement(organizations, "organization", identifier="course")
    SubElement(organization, "title").text = title
    item = SubElement(organization, "item", identifier="item", identifierref="site")
    SubElement(item, "title").text = title
    about = {"identifier": "site", "type": "webcontent", "adlcp:scormtype": "sco", "href": _LAUNCH}
    resource = SubElement(SubElement(manifest, "resources"), "resource", about)
    for name in names:
        SubElement(resource, "file", href=quote(name))
    return bytes(tostring(manifest, "UTF-8", xml_declaration=True))


def make(assignment: Assignment | None, query: str = "") -> bytes:
    if sys.platform != "emscripten":
        return _by_command(assignment, query)
    listing = _fetch(LISTING)
    return package(
        {LISTING: listing} | {name: _fetch(name) for name in json.loads(listing)}, assignment, query
    )


def _fetch(name: str) -> bytes:
    """The worker's script is one folder down."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", f"../{quote(name)}", False)
    request.responseType = "arraybuffer"
    try:
        request.send()
    except import_module("pyodide.ffi").JsException as error:
        raise Refusal(Message("assignment.not_fetched")) from error
    if request.status != 200:
        raise Refusal(Message("assignment.not_fetched"))
    return bytes(request.response.to_bytes())


def _by_command(assignment: Assignment | None, query: str) -> bytes:
    from cards_lesson.records.local import INICIO, lessons_folder

    with tempfile.TemporaryDirectory() as scratch:
        out, copy = Path(scratch, "package.zip"), Path(scratch, "copy.txt")
        command = [sys.executable, "-P", "-m", "cards_lesson", "export", "scorm", "--out", str(out)]
        if assignment:
            copy.write_text(f"{query}#{to_code(assignment)}", encoding="utf-8")
            command += ["--assignment", str(copy)]
        if (lessons_folder() / INICIO).is_file():
            command += ["--lessons", str(lessons_folder())]
        ran = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        if ran.returncode:
            raise Refusal(Message("assignment.not_built", why=ran.stderr.strip().rpartition("\n")[2]))
        return out.read_bytes()
