"""The build of the site. tests/browser/ opens what it builds."""

import gzip
import io
import json
import os
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import PathDistribution, packages_distributions

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cards_lesson.cli import main as cli
from cards_lesson.hosts.pyodide import RunningNotebook
from cards_lesson.server import shipped
from cards_lesson.server.failure import Failure
from cards_lesson.server.shipped import HOME_PAGE
from cards_lesson.site import kit, notebooks, output, pyodide

pytestmark = pytest.mark.slow


def add(folder, name, *code, prose="# Trial"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    cells = [new_markdown_cell(prose), *map(new_code_cell, code)]
    (folder / name).write_text(nbformat.writes(new_notebook(cells=cells)), encoding="utf-8")


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != output.RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def lessons(tmp_path):
    add(tmp_path / "lessons", HOME_PAGE)
    return tmp_path / "lessons"


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A stand-in for Pyodide's archive, in a registry of the test's own. Nothing is kept yet."""
    path = tmp_path / "registry" / "pyodide" / "-" / f"pyodide-{pyodide.VERSION}.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        for name in pyodide.NEEDED:
            member, data = tarfile.TarInfo(f"package/{name}"), b'{"info": {"python": "3.13.2"}}'
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    monkeypatch.setattr(pyodide, "INTEGRITY", pyodide.integrity(path.read_bytes()))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", (tmp_path / "registry").as_uri() + "/")
    return path


@pytest.fixture
def build(registry, lessons, tmp_path, capsys):
    """Runs the command, and gives its complaint, which is one line or none."""

    def run(folder="site"):
        status = cli.main(["site", str(tmp_path / folder), "--lessons", str(lessons)])
        complaint = capsys.readouterr().err
        assert status == complaint.count("\n")
        return complaint

    return run


def test_a_second_build_needs_no_registry_and_gives_the_same_bytes(build, registry, lessons, tmp_path):
    add(lessons, "quiz.ipynb", "from cards_lesson import *\nquiz('piernas')", "chart('hola-match')")
    assert not build("first")
    registry.unlink()
    assert not build("second")
    assert contents(tmp_path / "first") == contents(tmp_path / "second")


def test_a_download_with_the_wrong_checksum_is_neither_used_nor_kept(build, registry, tmp_path):
    registry.write_bytes(b"<h1>Sign in to the school's network</h1>")
    assert "checksum is wrong" in build()
    assert not (tmp_path / "cache").exists()
    assert not (tmp_path / "site").exists()


def test_a_kept_download_that_is_damaged_is_fetched_again(build, registry, tmp_path):
    build()
    (tmp_path / "cache" / registry.name).write_bytes(registry.read_bytes()[:-1])
    assert not build()
    assert (tmp_path / "cache" / registry.name).read_bytes() == registry.read_bytes()


def test_a_failed_download_says_what_to_do(build, registry):
    registry.unlink()
    assert "Connect to the internet" in build()


def test_an_edited_lesson_gives_new_addresses_only_to_what_changed(build, lessons, tmp_path):
    build()
    before = contents(tmp_path / "site")
    add(lessons, HOME_PAGE, prose="# Edited")
    build()
    after = contents(tmp_path / "site")
    assert {name.partition("-")[0] for name in before.keys() ^ after.keys()} == {"lessons"}
    changed = {name for name in before.keys() & after.keys() if before[name] != after[name]}
    assert changed == {"files.json", "index.html", "service-worker.js"}


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("from cards_lesson import quiz\nquiz('piernaz')", "Cell 2 of bad.ipynb failed with Refusal"),
        ("raise SystemExit", "Cell 2 of bad.ipynb failed"),
        ("%time 1", "Cell 2 of bad.ipynb is not plain Python"),
    ],
)
def test_a_broken_cell_is_named_and_nothing_is_published(build, lessons, tmp_path, code, complaint):
    add(lessons, "bad.ipynb", code)
    assert complaint in build()
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("data", [b"{", b"[]", b"{}", b"\xff", b'{"nbformat": 4}', b'{"nbformat": 9}'])
def test_a_damaged_notebook_is_named(build, lessons, data):
    (lessons / "bad.ipynb").write_bytes(data)
    assert "bad.ipynb is not a notebook" in build()


def test_a_folder_without_inicio_is_refused(build, lessons):
    (lessons / HOME_PAGE).unlink()
    assert "There is no 00-inicio.ipynb" in build()


def test_a_notebook_cannot_take_the_address_of_inicio(build, lessons):
    add(lessons, "index.ipynb")
    assert "Rename index.ipynb" in build()


def test_a_file_in_place_of_the_folder_is_refused(build, tmp_path):
    (tmp_path / "site").touch()
    assert "Cannot write the site" in build()


def test_only_notebooks_and_the_pictures_that_they_show_are_published(build, lessons, tmp_path):
    (lessons / "marks.csv").write_text("Muñoz,secret", encoding="utf-8")
    (lessons / "la foto.png").write_bytes(b"abc")
    add(lessons, HOME_PAGE, prose="![](la%20foto.png)")
    add(lessons, ".ipynb_checkpoints/draft.ipynb")
    build()
    site = contents(tmp_path / "site")
    assert {name for name in site if "/" not in name} == {
        "files.json",
        "index.html",
        "service-worker.js",
        "credits.txt",
    }
    assert not any("draft" in name for name in site)
    assert b'src="data:image/png;base64,YWJj"' in site["index.html"]


def test_all_that_is_packed_is_credited_with_its_licence_and_nothing_is_under_the_gpl_alone(build, tmp_path):
    build()
    credits = (tmp_path / "site" / "credits.txt").read_text(encoding="utf-8-sig")
    sections = {part.split()[0]: " ".join(part.split()) for part in credits.split(f"\n{'=' * 80}\n")[1:]}
    (packed,) = (tmp_path / "site").glob("kit-*/teacher.bin")
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(packed.read_bytes()))) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()}
    owners = packages_distributions()
    for package in {name.partition("/")[0] for name in members} - {"cards_lesson"}:
        assert owners[package][0] in sections
    for name, words in {
        "cards-lesson": "The cards-lesson authors Permission is hereby granted",
        "Pyodide": "Mozilla Public License Version 2.0",
        "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "odfpy": "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1",
        "openpyxl": "Permission is hereby granted",
        "xlrd": "Redistribution and use in source and binary forms",
        "DejaVu": "Bitstream Vera Fonts Copyright",
    }.items():
        assert words in sections[name]
    under_gpl = [name for name, data in members.items() if b"GNU General Public License" in data]
    assert [name for name in under_gpl if b"Apache license" not in members[name]] == []


def test_a_library_that_was_installed_without_its_licence_is_not_published(build, tmp_path, monkeypatch):
    info = tmp_path / "xlrd-2.0.1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: xlrd\nVersion: 2.0.1\n", encoding="utf-8")
    monkeypatch.setattr(kit, "libraries", lambda: [PathDistribution(info)])
    assert "pip install --force-reinstall --no-deps xlrd==2.0.1" in build()
    assert not (tmp_path / "site").exists()


def test_a_picture_from_another_host_is_refused(build, lessons):
    add(lessons, HOME_PAGE, prose="![](https://example.invalid/foto.png)")
    assert "is on another host" in build()


def test_what_is_fixed_is_drawn_in_the_build_and_not_run_again(lessons):
    cells = [
        "from cards_lesson import *\nchart('hola-match')",
        "print('<b>')\nloba.penalty('K♥')",
        "sandbox()",
    ]
    add(lessons, HOME_PAGE, *cells)
    (page,), _ = notebooks.read_all(lessons)
    _, chart, printed, penalty, sandbox = page.parts
    assert "<svg" in json.dumps(chart.content)
    assert (printed.content, penalty.content, sandbox.kind) == ("<b>\n", "10", "live")
    assert page.code[0] == {"statements": "from cards_lesson import *", "shown": "None"}
    assert page.code[sandbox.content]["shown"] == "sandbox()"


def test_links_lead_to_pages_and_a_notebook_for_jupyter_alone_is_left_out(lessons):
    add(lessons, "teacher/lab.ipynb", "from ipywidgets import interact")
    add(lessons, "teacher/plan.ipynb", prose="[a](../00-inicio.ipynb?x=1#y) [b](plan.ipynb) [c](lab.ipynb)")
    (_, plan), (notice,) = notebooks.read_all(lessons)
    assert plan.path == "teacher/plan.html"
    assert '<a href="../index.html?x=1#y">a</a> <a href="plan.html">b</a> c' in plan.parts[0].content
    assert notice == "Left out teacher/lab.ipynb: it imports ipywidgets, which only Jupyter has."


def test_only_the_kits_own_stills_are_published(lessons):
    secret = nbformat.v4.new_output("stream", text="Maya Quispe: 42")
    for name in ("rules/piernas.ipynb", "rules/mine.ipynb", "notes.ipynb"):
        add(lessons, name, "x = 1")
        notebook = nbformat.read(lessons / name, 4)
        notebook.cells[1].outputs = [secret]
        nbformat.write(notebook, lessons / name)
    pages = {page.path: page for page in notebooks.read_all(lessons)[0]}
    assert "Maya" not in str(pages)
    shown = "".join(part.content for part in pages["rules/piernas.html"].parts)
    assert all(each in shown for each in ("loba.check_meld(", "This is una pierna", "data:image/png"))
    assert pages["rules/piernas.html"].code == []


def test_each_call_of_a_cell_has_its_own_place_on_the_page(lessons):
    calls = 'practice(hands=["K♠ K♥ K♣"])\nshow("A♠")\nsandbox(),'
    add(lessons, "two.ipynb", "from cards_lesson import *", calls, 'words({"ganar": "to win"})')
    _, page = notebooks.read_all(lessons)[0]
    assert [part.kind for part in page.parts] == ["html", "live", "fixed", "live", "live"]
    running = RunningNotebook()
    views = [running.start(place, **code) for place, code in enumerate(page.code)]
    first, second, third = (views[part.content] for part in page.parts if part.kind == "live")
    assert "K♠" in first
    assert "palette" in second
    assert "ganar" in third


def test_the_kits_zip_runs_every_lesson_with_the_standard_library_alone(tmp_path):
    pages, notices = notebooks.read_all(shipped.source())
    assert [notice.split()[2] for notice in notices] == ["teacher/the-rules-module.ipynb:"]
    pages = [page for page in pages if not page.path.startswith("teacher/")]
    (tmp_path / "kit.zip").write_bytes(kit.archive())
    script = """if True:
        import json, sys
        sys.path.insert(0, sys.argv[1])
        from cards_lesson.hosts.pyodide import RunningNotebook
        for code in json.load(sys.stdin):
            lesson = RunningNotebook()
            print(sum(bool(lesson.start(place, **cell)) for place, cell in enumerate(code)))
    """
    command = [sys.executable, "-I", "-S", "-c", script, tmp_path / "kit.zip"]
    counts = subprocess.check_output(command, input=json.dumps([page.code for page in pages]), text=True)
    assert counts.split() == [str(sum(part.kind == "live" for part in page.parts)) for page in pages]
    with zipfile.ZipFile(tmp_path / "kit.zip") as zipped:
        assert not [name for name in zipped.namelist() if name.endswith((".pyc", ".js", ".css", ".ipynb"))]
        assert not [name for name in zipped.namelist() if "/teacher/" in name or "openpyxl" in name]


def test_a_build_clears_out_its_own_files_and_no_others(tmp_path):
    output.write(tmp_path, {"old/a": b"a", "shared/b": b"b", "edited": b"c", "index.html": b"1"})
    for name in ("CNAME", "shared/mine", "edited"):
        (tmp_path / name).write_bytes(b"mine")
    (notice,) = output.write(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {
        "index.html": b"2",
        "CNAME": b"mine",
        "shared/mine": b"mine",
        "edited": b"mine",
    }
    assert not (tmp_path / "old").exists()
    assert notice.startswith("Kept edited")


@pytest.mark.parametrize("built_before", [False, True])
def test_someone_elses_page_stops_the_build_before_it_changes_anything(tmp_path, built_before):
    if built_before:
        output.write(tmp_path, {"index.html": b"1"})
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(Failure, match=r"would replace .*index\.html"):
        output.write(tmp_path, {"new": b"", "index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_build_that_was_cut_short_does_not_block_the_next(tmp_path, monkeypatch):
    def write_until_full(path, data, write=output.write_atomically):
        if path.name == "last":
            raise OSError(28, os.strerror(28))
        write(path, data)

    output.write(tmp_path, {"first": b"1", "last": b"1"})
    with monkeypatch.context() as patch, pytest.raises(Failure, match="Cannot write"):
        patch.setattr(output, "write_atomically", write_until_full)
        output.write(tmp_path, {"first": b"2", "extra": b"2", "last": b"2"})
    output.write(tmp_path, {"first": b"3", "last": b"3"})
    assert contents(tmp_path) == {"first": b"3", "last": b"3"}


def test_a_record_has_no_say_outside_its_folder(tmp_path):
    site = tmp_path / "site"
    output.write(site, {"inside": b"same"})
    (tmp_path / "outside").write_bytes(b"same")
    record = site / output.RECORD
    record.write_bytes(record.read_bytes().replace(b"inside", b"../outside"))
    output.write(site, {})
    assert (tmp_path / "outside").exists()


def test_a_record_from_a_later_release_stops_the_build(tmp_path):
    (tmp_path / output.RECORD).write_text('{"version": 2}', encoding="utf-8")
    with pytest.raises(Failure, match="newer cards-lesson"):
        output.write(tmp_path, {})
