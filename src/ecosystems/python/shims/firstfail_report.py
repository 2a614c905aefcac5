"""Writes what happens in a run as lines of JSON, each at once, so that a hang loses nothing before it."""

import json
import linecache
import os
import sys
import traceback

from firstfail_removed import advice_for
from firstfail_startup import SETTINGS

_ROOT = os.path.realpath(SETTINGS["root"]) + os.sep
_LONGEST_MESSAGE = 8000
# Tests replace these, and their mocks may still be in place when a result is written.
_dumps, _write = json.dumps, os.write


class Report:
    def __init__(self, request_path):
        with open(request_path, encoding="utf-8") as file:
            request = json.load(file)
        self.file = request["file"]
        self.arguments = request["arguments"]
        self.django = request["django"]
        self.doctests = request["doctests"]
        self.data_rows = request["dataRows"]
        self._selectors = request["selectors"]
        self._titles = request["titles"]
        for name, value in request["variables"].items():
            os.environ.setdefault(name, value)
        self._output = os.open(request["report"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def name_django_settings(self):
        """A variable that the user or the project has set comes first."""
        settings = self.django and self.django["settings"]
        if settings:
            os.environ.setdefault("DJANGO_SETTINGS_MODULE", settings["module"])
            sys.path.append(os.path.join(SETTINGS["root"], settings["root"]))

    def selects(self, path):
        if self._selectors is not None:
            return path in self._selectors
        return self._titles is None or any(title in part for title in self._titles for part in path)

    def result(self, path, status, failures):
        if not self._reports_foreign_code():
            self._emit({"event": "result", "path": path, "status": status, "failures": failures})

    def error(self, failure):
        if not self._reports_foreign_code():
            self._emit({"event": "error", "failure": failure})

    def _reports_foreign_code(self):
        for name in SETTINGS["ownModules"]:
            origin = getattr(sys.modules.get(name), "__file__", None)
            if isinstance(origin, str) and not os.path.realpath(origin).startswith(_ROOT):
                self._emit({"event": "foreign", "module": name})
                return True
        return False

    def _emit(self, event):
        _write(self._output, (_dumps(event) + "\n").encode("ascii"))


def plain_failure(kind, message):
    return {"type": kind, "message": message[:_LONGEST_MESSAGE], "frames": [], "isAssertion": False, "isRaised": False}


def failure_of(error):
    places = [(frame.f_code.co_filename, line or 0) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno or 0))
    places.reverse()
    # A subtest's error is caught where the subtest began, so the calls that led there are still on the stack.
    callers = [(frame.f_code.co_filename, line or 0) for frame, line in traceback.walk_stack(sys._getframe())]
    failure = plain_failure(type(error).__name__, _text_of(error))
    failure["frames"] = [
        {"path": path[len(_ROOT) :], "line": line}
        for path, line in ((os.path.realpath(name), line) for name, line in places[:200] + callers if name[:1] != "<")
        if path.startswith(_ROOT)
    ]
    failure["isAssertion"] = isinstance(error, AssertionError)
    failure["isRaised"] = bool(places) and "raise " in linecache.getline(*places[0])
    advice = advice_for(failure["message"])
    if advice:
        failure["advice"] = advice
    return failure


def _text_of(error):
    try:
        return str(error)
    except Exception:
        return "<the message could not be printed>"
