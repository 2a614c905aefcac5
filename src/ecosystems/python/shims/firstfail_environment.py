"""Makes the virtual environment of one snapshot. It holds no packages, only the way to them.

Usage: firstfail_environment.py SETTINGS_FILE, in the snapshot. environment.ts describes the settings.
"""

import glob
import json
import os
import re
import shutil
import subprocess
import sys
import venv

from firstfail_builds import build_once
from firstfail_install import bundled_pip, newest_pip

SCRIPT = """#!/usr/bin/env python
import sys
import {module} as module
sys.exit(module.{function}())
"""


def make(settings):
    folder = settings["folder"]
    venv.create(folder, symlinks=True)
    (packages,) = glob.glob(os.path.join(glob.escape(folder), "lib", "*", "site-packages"))
    for shim in glob.glob(os.path.join(glob.escape(os.path.dirname(__file__)), "firstfail_*.py")):
        shutil.copy(shim, packages)
    write(os.path.join(packages, "firstfail.json"), json.dumps(settings))
    write_scripts(os.path.join(folder, "bin"), settings["scripts"])

    if settings["shellInstall"] is not None:
        # Run from its wheel, pip is there at once. To install it takes seconds.
        write(os.path.join(packages, "pip.pth"), bundled_pip() or newest_pip(settings["shared"]))
        write_scripts(os.path.join(folder, "bin"), dict.fromkeys(["pip", "pip3"], "pip._internal.cli.main:main"))
        subprocess.check_call(["sh", "-c", settings["shellInstall"]])
    for project in settings["projects"]:
        if settings["builds"]:
            build_once(project, settings, lambda: build(project, settings))
        elif project["name"] and settings["shellInstall"] is None:
            write_metadata(packages, project)
    # Last, so that the installers above never import the snapshot's code in place of their own.
    write(os.path.join(packages, "firstfail.pth"), "import firstfail_startup\n")


def build(project, settings):
    python = os.path.join(settings["folder"], "bin", "python")
    install = [python, "-m", "firstfail_install", settings["shared"], "", "--no-deps", "-e", project["folder"]]
    # A snapshot has no tags to take a version from.
    env = dict(os.environ, SETUPTOOLS_SCM_PRETEND_VERSION=project["version"])
    subprocess.check_call(install, cwd=settings["folder"], env=env)


def write_metadata(packages, project):
    """Many packages ask importlib.metadata for their own version as they load."""
    name = re.sub(r"[-_.]+", "_", project["name"])
    folder = os.path.join(packages, "%s-%s.dist-info" % (name, project["version"]))
    os.makedirs(folder, exist_ok=True)
    write(os.path.join(folder, "METADATA"), "Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".format(**project))


def write_scripts(folder, scripts):
    """They hide any copy on PATH, which could be the fixed program."""
    for name, target in scripts.items():
        entry = re.match(r"\s*([\w.]+)\s*:\s*([\w.]+)", target)
        path = os.path.join(folder, os.path.basename(name))
        if entry and not os.path.lexists(path):
            write(path, SCRIPT.format(module=entry.group(1), function=entry.group(2)))
            os.chmod(path, 0o755)


def write(path, text):
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as source:
        try:
            make(json.load(source))
        except subprocess.CalledProcessError as error:
            sys.exit(error.returncode)
