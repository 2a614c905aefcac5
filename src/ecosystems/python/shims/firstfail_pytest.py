"""Runs one file with pytest. Usage: python -m firstfail_pytest REQUEST_FILE"""

import gc
import sys

from firstfail_report import Report, failure_of, plain_failure
from firstfail_startup import SETTINGS

# Looking for garbage among pytest's own objects, as it loads and as it ends, takes a third of a short run.
gc.disable()
import pytest

if hasattr(gc, "freeze"):
    gc.freeze()
gc.enable()


class Reporter:
    def __init__(self, report):
        self.report = report
        self.failures = []
        self.has_passed = False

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
        items[:] = [item for item in items if self.report.selects(path_of(item))]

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
            self.report.result(path_of(item), status, self.failures)


def path_of(item):
    classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
    # An id may hold the path of a data file, which differs from one snapshot to the next.
    return classes + [item.name.replace(SETTINGS["root"] + "/", "")]


def failure_in(call, result):
    if call.excinfo is None:
        return plain_failure("Failed", str(result.longrepr))
    error = call.excinfo.value
    if type(error).__name__ == "FixtureLookupError":
        return plain_failure("FixtureLookupError", "fixture %r not found" % error.argname)
    failure = failure_of(error)
    failure["isAssertion"] = failure["isAssertion"] or isinstance(error, pytest.fail.Exception)
    return failure


def cause_of(error):
    """pytest wraps what stops a test file or a conftest from loading."""
    while type(error).__name__ in ("CollectError", "ConftestImportFailure") and error.__context__:
        error = error.__context__
    return error


if __name__ == "__main__":
    run = Report(sys.argv.pop(1))
    sys.exit(pytest.main(run.arguments + [run.file], plugins=[Reporter(run)]))
