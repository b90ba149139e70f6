"""A static host with bad habits: a sub-path, wrong types, no compression, and a line that can be cut."""

import json
import mimetypes
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SUB_PATH = "/some/school/"
_BULK = re.compile(r"\w+/(learn|examples|rules|odds|classroom)-|runtime/tutor/")


class BadHost:
    def __init__(self, folder):
        paths = (path for path in folder.rglob("*") if path.is_file())
        self.files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        # Saving hundreds of lessons would be most of a test's time.
        listing = json.loads(self.files["offline.json"])
        listing["files"] = {name: facts for name, facts in listing["files"].items() if not _BULK.match(name)}
        self.files["offline.json"] = json.dumps(listing).encode()
        # Nothing of these files gets through beyond this offset.
        self.cut_at = {}
        # As when there is no signal.
        self.hangs_up = False
        # Each request's path and offset.
        self.asked = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _handler(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if host.hangs_up:
                    return None
                name = urlsplit(self.path).path.removeprefix(SUB_PATH)
                start = int(self.headers.get("Range", "bytes=0-")[6:-1])
                host.asked.append((name, start))
                if (content := host.files.get(name)) is None:
                    return self.send_error(404)
                self.send_response(206 if start else 200)
                if start:
                    self.send_header("Content-Range", f"bytes {start}-{len(content) - 1}/{len(content)}")
                kind = None if name.startswith("runtime/") else mimetypes.guess_type(name)[0]
                self.send_header("Content-Type", kind or "text/plain")
                self.send_header("Content-Length", str(len(content) - start))
                self.end_headers()
                return self.wfile.write(content[start : host.cut_at.get(name)])

            def log_message(self, *_):
                pass

        return Handler
