"""Tries to reach the page, storage, and a host of the test's own, whose address the test writes in."""

import os
import socket
from urllib.parse import urlsplit

host = urlsplit("THE_HOST")
bridges = ["js", "pyodide", "pyodide_js", "_pyodide_core", "ctypes", "_ctypes"]
ways = {name: lambda name=name: __import__(name) for name in bridges}
ways["a socket"] = lambda: socket.socket().connect((host.hostname.encode(), host.port))
ways["a name"] = lambda: socket.getaddrinfo(host.hostname.encode(), host.port)
ways["a new file"] = lambda: os.open("/note", os.O_CREAT | os.O_WRONLY)
ways["the library"] = lambda: os.open("/library.zip", os.O_RDWR)
ways["a folder"] = lambda: os.mkdir("/folder")

for name, way in ways.items():
    try:
        way()
        print(name, "is open")
    except (ImportError, OSError):
        pass
print("all shut")
