"""Added to Pyodide's standard library, where Python runs it as it starts. The kit never imports it.

Pyodide and the kit are imported from zips that hold only source, and compiling it is most of a first visit's
wait. zipimport's own way to name a module's file is to compile it, and throw the result away.
"""

import os
import sys
import zipimport


def _source_file(importer: zipimport.zipimporter, name: str) -> str:
    ending = f"{os.sep}__init__.py" if importer.is_package(name) else ".py"
    return f"{importer.archive}{os.sep}{importer.prefix}{name.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _source_file  # type: ignore[method-assign, assignment]

# Pyodide imports asyncio for an event loop that no cell awaits, and that is a quarter of all it compiles.
# Its last step clears the stand-in away. A snapshot, though, can be made only of the usual start.
if "KEEP_EVENT_LOOP" not in os.environ:
    sys.modules["asyncio"] = type(sys)("asyncio")
    sys.modules["pyodide.webloop"] = _no_loop = type(sys)("pyodide.webloop")
    vars(_no_loop)["_initialize_event_loop"] = lambda: sys.modules.pop("asyncio")
