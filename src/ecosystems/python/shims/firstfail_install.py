"""Installs packages for this interpreter, with uv where that can be had and with pip otherwise.

Usage: firstfail_install.py SHARED_FOLDER DATE ARGUMENT...
An empty DATE means the newest releases. The arguments are those of `pip install`.
"""

import fcntl
import glob
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile

from firstfail_indexes import for_pip, for_uv, names_an_index, only_pip_understands

FIRST_PIP_WITH_DATES = 26
LACKS_DATES = re.compile(rb"missing an upload date|has no publish time|not provide upload-time")
QUIET_PIP = ["--disable-pip-version-check", "--no-warn-conflicts", "--no-compile", "--quiet"]


def install(shared, date, arguments):
    if sys.version_info < (3, 8) or only_pip_understands(os.environ):
        return install_with_pip(shared, date, arguments)
    uv = shutil.which("uv")
    own_uv = None if uv or names_an_index(os.environ) else fetched(shared, "uv", "uv")
    if not (uv or own_uv):
        return install_with_pip(shared, date, arguments)
    command = [uv or os.path.join(own_uv, "bin", "uv"), "pip", "install", "--python", sys.executable] + arguments
    ended = run_as_of(command, ["--exclude-newer", date] if date else [], for_uv(os.environ))
    # The user chose pip, and may have settings that only pip reads. But a build that fails does so for both.
    if ended.returncode != 0 and not uv and b"Failed to build" not in ended.stdout:
        return install_with_pip(shared, date, arguments)
    return ended


def install_with_pip(shared, date, arguments):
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
    return ended


def newest_pip(shared):
    """The pip that comes with an interpreter is mostly too old to resolve as of a date."""
    folder = fetched(shared, "pip", "pip-for-%d.%d" % sys.version_info[:2])
    # A private index need not offer pip.
    if not folder and bundled_pip() and "PIP_INDEX_URL" in for_pip(os.environ):
        return bundled_pip()
    return folder or sys.exit("Error: could not install pip for %s. Install uv, or pip." % sys.executable)


def fetched(shared, package, name):
    """The folder in which an installer is kept for all snapshots. None if it cannot be had."""
    folder = os.path.join(shared, name)
    os.makedirs(shared, exist_ok=True)
    with open(folder + ".lock", "a+") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        has_failed = os.path.getsize(lock.name) > 0
        if not os.path.isdir(folder) and not has_failed:
            staging = tempfile.mkdtemp(dir=shared)
            # An installed pip starts seconds sooner than one in a wheel.
            location = "" if importlib.util.find_spec("pip") else bundled_pip()
            ended = run_pip(location, QUIET_PIP + ["--only-binary=:all:", "--target", staging, package])
            if ended.returncode == 0:
                os.rename(staging, folder)
            else:
                sys.stdout.buffer.write(ended.stdout)
                lock.write("failed")
    return folder if os.path.isdir(folder) else None


def bundled_pip():
    folders = [os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "_bundled"), "/usr/share/python-wheels"]
    wheels = [wheel for folder in folders for wheel in sorted(glob.glob(os.path.join(folder, "pip-*.whl")))]
    return wheels[-1] if wheels else ""


def run_pip(location, arguments, dated=()):
    env = dict(for_pip(os.environ), PYTHONPATH=location, PIP_REQUIRE_VIRTUALENV="0", PIP_USER="0")
    return run_as_of([sys.executable, "-m", "pip", "install"] + arguments, list(dated), env)


if __name__ == "__main__":
    result = install(sys.argv[1], sys.argv[2], sys.argv[3:])
    sys.stdout.buffer.write(result.stdout)
    sys.exit(result.returncode)
