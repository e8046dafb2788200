"""Added to Pyodide's standard library, where Python runs it as it starts. The kit never imports it.

Pyodide and the kit are imported from zips that hold only source, and compiling it is most of the wait.
This compiles a module once, and lets static/bytecode.js keep the result for the next visit.
"""

import marshal
import os
import zipimport
from types import CodeType

_compile = zipimport.zipimporter.get_code


def _read_kept() -> dict[str, bytes]:
    try:
        with open("/bytecode", "rb") as file:  # noqa: PTH123 (pathlib is yet to be compiled)
            return dict(marshal.loads(file.read()))
    except (OSError, EOFError, ValueError, TypeError):
        return {}


_compiled = _read_kept()
_count_kept = len(_compiled)


def bytecode_to_keep() -> bytes | None:
    """All that has been compiled, if that is more than is kept."""
    global _count_kept
    if len(_compiled) == _count_kept:
        return None
    _count_kept = len(_compiled)
    return marshal.dumps(_compiled)


def _source_file(importer: zipimport.zipimporter, name: str) -> str:
    """zipimport's own way to name the file is to compile it, and throw the result away."""
    ending = f"{os.sep}__init__.py" if importer.is_package(name) else ".py"
    return f"{importer.archive}{os.sep}{importer.prefix}{name.rpartition('.')[2]}{ending}"


def _code(importer: zipimport.zipimporter, name: str) -> CodeType:
    file = _source_file(importer, name)
    if file not in _compiled:
        _compiled[file] = marshal.dumps(_compile(importer, name))
    code: CodeType = marshal.loads(_compiled[file])
    return code


zipimport.zipimporter.get_filename = _source_file  # type: ignore[method-assign, assignment]
zipimport.zipimporter.get_code = _code  # type: ignore[method-assign, assignment]
