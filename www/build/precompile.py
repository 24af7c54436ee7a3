"""Runs in a started Pyodide. Most of a start would go into compiling what it imports, so the build does that."""

import importlib.util
import io
import marshal
import sys
import zipfile
from typing import Final

# PEP 552: a header whose hash is never checked against a source.
HEADER: Final = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def precompiled_library() -> bytes:
    """The standard library, with bytecode in place of each module that has been imported."""
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    result = io.BytesIO()
    with zipfile.ZipFile(path) as library, zipfile.ZipFile(result, "w") as changed:
        for entry in library.infolist():
            content, file = library.read(entry), f"{path}/{entry.filename}"
            if file in imported:
                content = HEADER + marshal.dumps(compile(content, file, "exec", dont_inherit=True))
                entry.filename += "c"
            changed.writestr(entry, content, compresslevel=9)
    return result.getvalue()
