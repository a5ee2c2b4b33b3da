"""Compiles the standard library for the box, so that no import has to, and leaves out what has no use there."""

import io
import marshal
import warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

LEFT_OUT = {
    # Ways out of Python, which the box does not have.
    *("pyodide", "_pyodide", "ctypes", "multiprocessing", "webbrowser", "antigravity"),
    *("email", "ftplib", "http", "imaplib", "mailbox", "poplib", "smtplib", "socketserver", "wsgiref", "xmlrpc"),
    # These need files or a terminal.
    *("compileall", "modulefinder", "pty", "shelve", "sqlite3", "tarfile", "zipapp", "zoneinfo"),
    # Formats that no exercise meets.
    *("mimetypes", "netrc", "pickletools", "plistlib", "wave", "xml"),
}
ENCODINGS = {
    *("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape"),
    *("rot_13", "utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
}

# It says that there is no source to compare with.
HEADER = MAGIC_NUMBER + bytes([1]) + bytes(11)


def is_kept(path: str) -> bool:
    package, _, module = path.removesuffix(".py").partition("/")
    return path.endswith(".py") and package not in LEFT_OUT and (package != "encodings" or module in ENCODINGS)


def compile_library(sources: bytes) -> bytes:
    """Returns a zip that is not compressed, since xz does that better."""
    warnings.simplefilter("ignore")
    result = io.BytesIO()
    with ZipFile(io.BytesIO(sources)) as original, ZipFile(result, "w") as compiled:
        for path in sorted(filter(is_kept, original.namelist())):
            code = compile(original.read(path), f"/library.zip/{path}", "exec", dont_inherit=True)
            compiled.writestr(ZipInfo(path + "c"), HEADER + marshal.dumps(code))
    return result.getvalue()
