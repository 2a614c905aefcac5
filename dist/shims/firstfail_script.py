"""Runs a reproduction script, and reports the error that ends it. Usage: python -m firstfail_script REQUEST_FILE"""

import os
import runpy
import sys

from firstfail_report import Report, failure_of


def main(report):
    sys.argv = [report.file] + report.arguments
    sys.path.append(os.path.dirname(report.file))
    failures = []
    try:
        runpy.run_path(report.file, run_name="__main__")
    except Exception as error:
        failures.append(failure_of(error))
        raise
    finally:
        report.result([], "failed" if failures else "passed", failures)


if __name__ == "__main__":
    main(Report(sys.argv.pop(1)))
