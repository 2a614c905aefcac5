"""Installs packages for this interpreter, with uv where there is one and with pip otherwise.

Usage: firstfail_install.py SHARED_FOLDER DATE ARGUMENT...
An empty DATE means the newest releases. The arguments are those of `pip install`.
"""

import glob
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile

FIRST_PIP_WITH_DATES = 26
QUIET_PIP = ["--disable-pip-version-check", "--no-warn-conflicts", "--no-compile", "--quiet"]


def install(shared, date, arguments):
    uv = shutil.which("uv")
    if uv and sys.version_info >= (3, 8):
        dated = ["--exclude-newer", date] if date else []
        return subprocess.call([uv, "pip", "install", "--python", sys.executable] + dated + arguments)
    folder = newest_pip(shared)
    (metadata,) = glob.glob(os.path.join(glob.escape(folder), "pip-*.dist-info"))
    major = int(os.path.basename(metadata)[len("pip-") :].split(".")[0])
    dated = ["--uploaded-prior-to", date] if date and major >= FIRST_PIP_WITH_DATES else []
    return run_pip(folder, QUIET_PIP + dated + arguments)


def newest_pip(shared):
    """The pip that comes with an interpreter is mostly too old to resolve as of a date."""
    folder = os.path.join(shared, "pip-for-%d.%d" % sys.version_info[:2])
    if os.path.isdir(folder):
        return folder
    os.makedirs(shared, exist_ok=True)
    staging = tempfile.mkdtemp(dir=shared)
    if run_pip(bundled_pip(), QUIET_PIP + ["--target", staging, "pip"]) != 0:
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


def run_pip(location, arguments):
    env = dict(os.environ, PYTHONPATH=location, PIP_REQUIRE_VIRTUALENV="0", PIP_USER="0")
    return subprocess.call([sys.executable, "-m", "pip", "install"] + arguments, env=env)


if __name__ == "__main__":
    sys.exit(install(sys.argv[1], sys.argv[2], sys.argv[3:]))
