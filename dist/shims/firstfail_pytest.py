"""Runs one file with pytest. Usage: python -m firstfail_pytest REQUEST_FILE"""

import gc
import os
import random
import re
import sys

from firstfail_report import Report, failure_of, plain_failure
from firstfail_startup import SETTINGS

# Looking for garbage among pytest's own objects, as it loads and as it ends, takes a third of a short run.
gc.disable()
import pytest

if hasattr(gc, "freeze"):
    gc.freeze()
gc.enable()

MAKES_FRESH_VALUES = re.compile(r"\b(?:uuid[14]|token_hex|urandom|now|utcnow|time|mkdtemp|ObjectId)\(")
FRESH_VALUE = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b[0-9a-f]{16,}\b|\btmp\w{8}\b"
    r"|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?|\b\d{10}(?:\.\d+)?\b"
)
LONGEST_OUTPUT = 4000
ADDRESS = re.compile(r"(?<= at )0x[0-9a-f]+")


class Reporter:
    def __init__(self, report):
        self.report = report
        self.failures = []
        self.has_passed = False
        with open(report.file, encoding="utf-8", errors="replace") as file:
            self.source = file.read()
        self.makes_fresh_values = MAKES_FRESH_VALUES.search(self.source)

    def path_of(self, item):
        """A test must have the same name in every run, so what differs between runs is left out of a row's id."""
        classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
        name, bracket, row = item.name.partition("[")
        row = ADDRESS.sub("*", row.replace(SETTINGS["root"] + "/", ""))
        if self.makes_fresh_values:
            row = FRESH_VALUE.sub(lambda value: value.group() if value.group() in self.source else "*", row)
        return classes + [name + bracket + row]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_collection(self):
        # Rows that are drawn at random are then the same in every run. The tests themselves stay random.
        state = random.getstate()
        is_unseeded = "random" in self.source and "seed(" not in self.source
        if is_unseeded:
            random.seed(0)
        yield
        if is_unseeded:
            random.setstate(state)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self):
        outcome = yield
        if outcome.excinfo:
            self.report.error(failure_of(cause_of(outcome.excinfo[1])))

    @pytest.hookimpl(tryfirst=True)
    def pytest_cmdline_main(self, config):
        # Workers would keep their results from this plugin, and coverage only costs time.
        for option, value in (("numprocesses", 0), ("dist", "no"), ("no_cov", True), ("maxfail", 0)):
            if hasattr(config.option, option):
                setattr(config.option, option, value)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if self.report.selects(self.path_of(item))]
        rows = self.report.data_rows
        if rows and any(files_named_by(item).intersection(rows["changed"]) for item in items):
            items[:] = [item for item in items if is_needed(files_named_by(item), rows)]

    def pytest_exception_interact(self, node, call):
        if not isinstance(node, pytest.Item):
            self.report.error(failure_of(cause_of(call.excinfo.value)))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call):
        result = (yield).get_result()
        if result.failed:
            self.failures.append(failure_in(call, result))
        elif result.when == "call":
            self.has_passed = result.passed

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item):
        self.failures, self.has_passed = [], False
        outcome = yield
        if not outcome.excinfo:
            status = "failed" if self.failures else "passed" if self.has_passed else "skipped"
            self.report.result(self.path_of(item), status, self.failures)


def files_named_by(item):
    """The names of the data files that a row's parameters may stand for."""
    values = item.callspec.params.values() if hasattr(item, "callspec") else []
    return {os.path.basename(str(value)).split(".")[0] for value in values if isinstance(value, (str, os.PathLike))}


def is_needed(names, rows):
    return not names.isdisjoint(rows["changed"]) or names.isdisjoint(rows["others"])


def failure_in(call, result):
    if call.excinfo is None:
        return plain_failure("Failed", str(result.longrepr))
    error = call.excinfo.value
    if type(error).__name__ == "FixtureLookupError":
        return plain_failure("FixtureLookupError", "fixture %r not found" % error.argname)
    failure = failure_of(error)
    if isinstance(error, pytest.fail.Exception):
        failure["isAssertion"] = True
        # A helper that hides the traceback has printed what differs, and its message is the same for any difference.
        if not error.pytrace and result.capstderr:
            failure["message"] += "\n" + result.capstderr[-LONGEST_OUTPUT:]
    return failure


def cause_of(error):
    """pytest wraps what stops a test file or a conftest from loading."""
    while type(error).__name__ in ("CollectError", "ConftestImportFailure") and error.__context__:
        error = error.__context__
    return error


if __name__ == "__main__":
    run = Report(sys.argv.pop(1))
    run.name_django_settings()
    sys.exit(pytest.main(run.arguments + [run.file], plugins=[Reporter(run)]))
