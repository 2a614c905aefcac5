"""Runs one file with unittest. Usage: python -m firstfail_unittest REQUEST_FILE"""

import importlib
import os
import sys
import unittest

from firstfail_report import Report, failure_of, plain_failure


class Reporter(unittest.TestResult):
    def __init__(self, report):
        super().__init__()
        self.report = report
        self.found = []
        self.has_passed = False

    def startTest(self, test):
        super().startTest(test)
        self.found, self.has_passed = [], False

    def stopTest(self, test):
        super().stopTest(test)
        status = "failed" if self.found else "passed" if self.has_passed else "skipped"
        self.report.result(path_of(test), status, self.found)

    def addSuccess(self, test):
        self.has_passed = True

    def addUnexpectedSuccess(self, test):
        self.found.append(plain_failure("Failed", "Unexpected success"))

    def addError(self, test, error):
        if isinstance(test, unittest.TestCase):
            self.found.append(failure_of(error[1]))
        else:
            # The set-up of a class or a module failed, so its tests never start.
            self.report.error(failure_of(error[1]))

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error is not None:
            self.found.append(failure_of(error[1]))


def path_of(test):
    return [type(test).__name__, test._testMethodName]


def import_file(path):
    folder, name = os.path.split(os.path.splitext(path)[0])
    while os.path.exists(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        name = package + "." + name
    sys.path.insert(0, folder)
    return importlib.import_module(name)


def selected_in(suite, report):
    """Doctests that a `load_tests` adds are passed over, because they belong to the source."""
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from selected_in(test, report)
        elif type(test).__module__ != "doctest" and report.selects(path_of(test)):
            yield test


class Loader(unittest.TestLoader):
    def loadTestsFromModule(self, module, *_arguments, **_options):
        """The module's own `load_tests` may name tests that a slice has removed."""
        classes = [value for value in vars(module).values() if isinstance(value, type)]
        cases = dict.fromkeys(value for value in classes if issubclass(value, unittest.TestCase))
        return unittest.TestSuite(case(name) for case in cases for name in self.getTestCaseNames(case))


def main(report):
    class Runner:
        def run(self, suite):
            return unittest.TestSuite(selected_in(suite, report)).run(Reporter(report))

    try:
        module = import_file(report.file)
        unittest.main(module, argv=["unittest"] + report.arguments, testLoader=Loader(), testRunner=Runner(), exit=False)
    except unittest.SkipTest:
        pass
    except Exception as error:
        report.error(failure_of(error))


if __name__ == "__main__":
    main(Report(sys.argv.pop(1)))
