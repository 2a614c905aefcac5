"""Runs the fix's examples against this commit's module. Usage: python -m firstfail_doctest REQUEST_FILE"""

import ast
import doctest
import importlib
import os
import sys

from firstfail_report import Report, failure_of, plain_failure
from firstfail_startup import SETTINGS


class Runner(doctest.DocTestRunner):
    def __init__(self, options):
        super().__init__(verbose=False, optionflags=sum(doctest.OPTIONFLAGS_BY_NAME[name] for name in options))
        self.found = []
        self.has_passed = False

    def report_success(self, out, test, example, got):
        self.has_passed = True

    def report_failure(self, out, test, example, got):
        # An unexpected traceback holds paths and line numbers, which differ between commits.
        shown = got.strip().splitlines()[-1] if "Traceback (most recent call last)" in got else got.strip()
        message = "%s gave %r, not %r" % (example.source.strip(), shown, example.want.strip())
        self.found.append(dict(plain_failure("DocTestFailure", message), isAssertion=True))

    def report_unexpected_exception(self, out, test, example, exc_info):
        self.found.append(failure_of(exc_info[1]))


def names_for(module):
    if module is None:
        return {"__name__": "__main__"}
    if module.endswith(".py"):
        # The file lies in a folder that cannot be imported.
        folder, name = os.path.split(os.path.join(SETTINGS["root"], module[: -len(".py")]))
        sys.path.insert(0, folder)
        module = name
    return vars(importlib.import_module(module))


def main(report):
    try:
        names = names_for(report.doctests["module"])
    except Exception as error:
        report.error(failure_of(error))
        return
    for test in report.doctests["tests"]:
        if report.selects(test["path"]):
            runner = Runner(report.doctests["options"])
            text = ast.literal_eval(test["literal"])
            runner.run(doctest.DocTestParser().get_doctest(text, dict(names), test["path"][-1], report.file, 0))
            status = "failed" if runner.found else "passed" if runner.has_passed else "skipped"
            report.result(test["path"], status, runner.found)


if __name__ == "__main__":
    main(Report(sys.argv.pop(1)))
