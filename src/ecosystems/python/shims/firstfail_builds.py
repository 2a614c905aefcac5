"""Many projects must be built only to get a version file and entry points. Those depend on the manifests alone."""

import hashlib
import json
import os
import pathlib
import re
import sys
import tempfile

MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg"]
METADATA = re.compile(r"\.egg-info/")
LARGEST_VERSION_FILE = 4000


def build_once(project, settings, build):
    """Calls `build`, or writes what it wrote in another snapshot with the same manifests, if that was no more than those."""
    home = os.path.dirname(os.path.normpath(settings["root"]))
    record = os.path.join(settings["shared"], "build-%s.json" % key_of(project, home))
    if settings["reusesBuilds"] and os.path.exists(record):
        return replay(record, home)
    before = times_in(home)
    build()
    written = [path for path, time in times_in(home).items() if before.get(path) != time]
    try:
        texts = {path: pathlib.Path(home, path).read_text(encoding="utf-8") for path in written}
    except UnicodeDecodeError:
        return
    environment = os.path.relpath(settings["folder"], home) + os.sep
    if all(follows_from_manifests(path, text, environment, project) for path, text in texts.items()):
        keep(record, home, texts)


def follows_from_manifests(path, text, environment, project):
    if path.startswith(environment):
        # A backend that cannot link to the source copies it.
        return not path.endswith(".py") or "editable" in os.path.basename(path)
    is_version_file = "version" in os.path.basename(path).lower() and project["version"] in text
    return bool(METADATA.search(path)) or (is_version_file and len(text) <= LARGEST_VERSION_FILE)


def key_of(project, home):
    paths = [pathlib.Path(project["folder"], name) for name in MANIFESTS]
    texts = [path.read_bytes() if path.is_file() else None for path in paths]
    facts = [sys.executable, os.path.relpath(project["folder"], home), project["version"], texts]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def times_in(home):
    times = {}
    for folder, folders, names in os.walk(home):
        folders[:] = [name for name in folders if name not in (".git", "__pycache__")]
        for path in (os.path.join(folder, name) for name in names):
            times[os.path.relpath(path, home)] = os.lstat(path).st_mtime_ns
    return times


def keep(record, home, texts):
    files = [[path, text, os.stat(os.path.join(home, path)).st_mode] for path, text in texts.items()]
    os.makedirs(os.path.dirname(record), exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=os.path.dirname(record), delete=False) as staging:
        json.dump({"home": home, "files": files}, staging)
    os.replace(staging.name, record)


def replay(record, home):
    built = json.loads(pathlib.Path(record).read_text())
    for name, text, mode in built["files"]:
        path = pathlib.Path(home, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace(built["home"], home), encoding="utf-8")
        path.chmod(mode)
