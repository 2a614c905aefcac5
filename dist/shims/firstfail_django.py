"""Runs one file with Django's runner. Usage: python -m firstfail_django REQUEST_FILE

The project's settings, script and runner class prepare the run as usual. Only the choice of tests
and the reporting are replaced.
"""

import importlib
import os
import sys
import unittest

from firstfail_report import Report, failure_of
from firstfail_startup import SETTINGS
from firstfail_unittest import Reporter, import_file, selected_in


def take_over(runner, report):
    build_suite = runner.build_suite

    def build_selected(self, *_labels, **_options):
        # Workers would keep their results from the report.
        self.parallel = 0
        module = import_from_app(report.file) or import_file(report.file)
        return unittest.TestSuite(selected_in(build_suite(self, [module.__name__]), report))

    runner.build_suite = build_selected
    runner.run_suite = lambda self, suite, **_options: suite.run(Reporter(report))
    # The fix's test models may fail a check that has nothing to do with the selected tests.
    runner.run_checks = lambda *_arguments, **_options: None


def import_from_app(path):
    """Under any name but its app's, a test would import the app's models a second time."""
    from django.apps import apps

    for app in sorted(apps.get_app_configs(), key=lambda app: -len(app.path)):
        inside = os.path.relpath(os.path.realpath(path), os.path.realpath(app.path))
        if not inside.startswith(".."):
            return importlib.import_module(app.name + "." + os.path.splitext(inside)[0].replace(os.sep, "."))
    return None


def run_script(script, arguments):
    path = os.path.join(SETTINGS["root"], script["path"])
    # Such a script passes its arguments on to Django, unless it names the command itself.
    names_command = "'test'" in script["text"].replace('"', "'") and not path.endswith("manage.py")
    takes_command = "execute_from_command_line" in script["text"] and not names_command
    sys.argv = [path] + (["test"] if takes_command else []) + arguments
    sys.path.insert(0, os.path.dirname(path))
    # A script may use its own module as the settings or the URL configuration.
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    exec(compile(script["text"], path, "exec"), vars(module))


def main(report):
    report.name_django_settings()
    try:
        from django.core.management import execute_from_command_line
        from django.test.runner import DiscoverRunner

        take_over(DiscoverRunner, report)
        if report.django and report.django["script"]:
            run_script(report.django["script"], report.arguments)
        else:
            execute_from_command_line(["django", "test", "--noinput"] + report.arguments)
    except unittest.SkipTest:
        pass
    except Exception as error:
        report.error(failure_of(error))


if __name__ == "__main__":
    main(Report(sys.argv.pop(1)))
