"""Added to Pyodide's standard library, where Python runs it as it starts. The kit never imports it.

Pyodide and the kit are imported from zips that hold only source, and compiling it is most of a first visit's
wait. zipimport's own way to name a module's file is to compile it, and throw the result away.
"""

import os
import zipimport


def _source_file(importer: zipimport.zipimporter, name: str) -> str:
    ending = f"{os.sep}__init__.py" if importer.is_package(name) else ".py"
    return f"{importer.archive}{os.sep}{importer.prefix}{name.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _source_file  # type: ignore[method-assign, assignment]
