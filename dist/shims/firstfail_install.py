"""Installs packages for this interpreter, with uv where there is one and with pip otherwise.

Usage: firstfail_install.py SHARED_FOLDER DATE ARGUMENT...
An empty DATE means the newest releases. The arguments are those of `pip install`.
"""

import glob
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile

from firstfail_indexes import for_pip, for_uv, only_pip_understands

FIRST_PIP_WITH_DATES = 26
LACKS_DATES = re.compile(rb"missing an upload date|has no publish time|not provide upload-time")
QUIET_PIP = ["--disable-pip-version-check", "--no-warn-conflicts", "--no-compile", "--quiet"]


def install(shared, date, arguments):
    uv = shutil.which("uv")
    if uv and sys.version_info >= (3, 8) and not only_pip_understands(os.environ):
        command = [uv, "pip", "install", "--python", sys.executable] + arguments
        return run_as_of(command, ["--exclude-newer", date] if date else [], for_uv(os.environ))
    folder = newest_pip(shared)
    (release,) = glob.glob(os.path.join(glob.escape(folder), "pip-*.dist-info")) or [folder]
    major = int(os.path.basename(release)[len("pip-") :].split(".")[0])
    dated = ["--uploaded-prior-to", date] if date and major >= FIRST_PIP_WITH_DATES else []
    return run_pip(folder, QUIET_PIP + arguments, dated)


def run_as_of(command, dated, env):
    """Many private indexes do not say when a file was uploaded. With those, the date is left out."""
    ended = subprocess.run(command + dated, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if ended.returncode != 0 and dated and LACKS_DATES.search(ended.stdout):
        return run_as_of(command, [], env)
    sys.stdout.buffer.write(ended.stdout)
    sys.stdout.flush()
    return ended.returncode


def newest_pip(shared):
    """The pip that comes with an interpreter is mostly too old to resolve as of a date."""
    folder = os.path.join(shared, "pip-for-%d.%d" % sys.version_info[:2])
    if os.path.isdir(folder):
        return folder
    os.makedirs(shared, exist_ok=True)
    staging = tempfile.mkdtemp(dir=shared)
    if run_pip(bundled_pip(), QUIET_PIP + ["--target", staging, "pip"]) != 0:
        # A private index need not offer pip.
        if bundled_pip() and "PIP_INDEX_URL" in for_pip(os.environ):
            return bundled_pip()
        sys.exit("Error: could not install pip for %s. Install uv, or pip." % sys.executable)
    try:
        os.rename(staging, folder)
    except OSError:
        # Another snapshot got there first.
        shutil.rmtree(staging)
    return folder


def bundled_pip():
    folders = [os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "_bundled"), "/usr/share/python-wheels"]
    wheels = [wheel for folder in folders for wheel in sorted(glob.glob(os.path.join(folder, "pip-*.whl")))]
    return wheels[-1] if wheels else ""


def run_pip(location, arguments, dated=()):
    env = dict(for_pip(os.environ), PYTHONPATH=location, PIP_REQUIRE_VIRTUALENV="0", PIP_USER="0")
    return run_as_of([sys.executable, "-m", "pip", "install"] + arguments, list(dated), env)


if __name__ == "__main__":
    sys.exit(install(sys.argv[1], sys.argv[2], sys.argv[3:]))
