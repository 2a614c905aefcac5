"""Python's nearest thing to building the source: fails if these modules cannot load in this environment.

Usage: python -m firstfail_imports MODULE...
Other errors are left for the test to meet. They may be the bug, or need the test's own set-up.
"""

import importlib
import re
import sys

from firstfail_report import failure_of
from firstfail_startup import SETTINGS


def is_environmental(error, failure):
    if "advice" in failure or isinstance(error, SyntaxError):
        return True
    named = re.search(r"(?:No module named|from|^module) '([\w.]+)'", failure["message"])
    if not named or not isinstance(error, (ImportError, AttributeError)):
        return False
    return not any((named.group(1) + ".").startswith(own + ".") for own in SETTINGS["ownModules"])


def check(module):
    try:
        importlib.import_module(module)
    except (Exception, SystemExit) as error:
        failure = failure_of(error)
        if is_environmental(error, failure):
            message = re.sub(r" \(/.*\)$", "", failure["message"])
            advice = ". " + failure["advice"] if "advice" in failure else ""
            sys.exit("%s: %s%s" % (failure["type"], message, advice))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        check(argument)
