"""Added to Pyodide's standard library, where Python runs it as it starts. The kit never imports it.

To name a module's file, zipimport compiles the module and throws the result away. Pyodide and the kit are
both imported from zips that hold only source, so that would compile everything twice.
"""

import os
import zipimport


def _source_file(importer: zipimport.zipimporter, name: str) -> str:
    ending = f"{os.sep}__init__.py" if importer.is_package(name) else ".py"
    return f"{importer.archive}{os.sep}{importer.prefix}{name.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _source_file  # type: ignore[method-assign, assignment]
