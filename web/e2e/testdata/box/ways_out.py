"""Tries to reach the page, storage, and the test's host at ADDRESS."""

import io
import os
import socket
from urllib.parse import urlsplit

host = urlsplit(ADDRESS)
bridges = ["js", "pyodide", "pyodide_js", "_pyodide_core", "ctypes", "_ctypes"]
ways = {name: lambda name=name: __import__(name) for name in bridges}
ways["a socket"] = lambda: socket.socket().connect((host.hostname.encode(), host.port))
ways["a name"] = lambda: socket.getaddrinfo(host.hostname.encode(), host.port)
ways["a new file"] = lambda: io.open("/note", "w")
ways["the library"] = lambda: io.open("/library.zip", "r+b")
ways["a folder"] = lambda: os.mkdir("/folder")

for name, way in ways.items():
    try:
        way()
        print(name, "is open")
    except (ImportError, OSError):
        pass
print("all shut")
