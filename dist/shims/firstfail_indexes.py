"""Tells pip about the package indexes that uv's variables name, and uv about pip's."""

import os
import pathlib
import re
import sys
from urllib.parse import quote

# pip's name, then uv's, then how uv separates the items of a list.
_SAME = [
    ("PIP_FIND_LINKS", "UV_FIND_LINKS", ","),
    ("PIP_TRUSTED_HOST", "UV_INSECURE_HOST", " "),
    ("PIP_CLIENT_CERT", "SSL_CLIENT_CERT", " "),
    ("PIP_KEYRING_PROVIDER", "UV_KEYRING_PROVIDER", " "),
]


def for_uv(env):
    added = {uv: separator.join(env.get(pip, "").split()) for pip, uv, separator in _SAME}
    if not (env.get("UV_DEFAULT_INDEX") or env.get("UV_INDEX_URL")):
        added["UV_DEFAULT_INDEX"] = env.get("PIP_INDEX_URL")
    if not env.get("UV_EXTRA_INDEX_URL"):
        added["UV_INDEX"] = env.get("PIP_EXTRA_INDEX_URL")
    return _with_defaults(env, added)


def for_pip(env):
    added = {pip: " ".join(env.get(uv, "").split(separator)) for pip, uv, separator in _SAME}
    extra = env.get("UV_INDEX", "").split() + env.get("UV_EXTRA_INDEX_URL", "").split()
    added["PIP_INDEX_URL"] = _address_of(env.get("UV_DEFAULT_INDEX") or env.get("UV_INDEX_URL", ""), env)
    added["PIP_EXTRA_INDEX_URL"] = " ".join(_address_of(index, env) for index in extra)
    return _with_defaults(env, added)


def only_pip_understands(env):
    """uv has no variable for these."""
    return bool(env.get("PIP_CONFIG_FILE") or env.get("PIP_NO_INDEX"))


def names_an_index(env):
    """Whether a variable or one of pip's own files points away from PyPI. uv reads none of those files."""
    home = os.path.expanduser("~")
    folders = ["/etc", "/etc/xdg/pip", "/Library/Application Support/pip", sys.prefix, sys.base_prefix]
    folders += [os.path.join(home, name) for name in (".pip", "Library/Application Support/pip")]
    folders.append(os.path.join(env.get("XDG_CONFIG_HOME") or os.path.join(home, ".config"), "pip"))
    paths = [pathlib.Path(folder, "pip.conf") for folder in folders]
    texts = [path.read_text(errors="replace") for path in paths if os.access(path, os.R_OK)]
    settings = texts + [name for name in for_pip(env) if name.startswith("PIP_")]
    return any(re.search(r"(?im)index|constraint|binary|^\s*find.links", text) for text in settings)


def _with_defaults(env, added):
    return dict({name: value for name, value in added.items() if value}, **env)


def _address_of(index, env):
    """uv writes `name=address`, and takes that index's credentials from variables that hold the name."""
    named = re.match(r"([\w.-]+)=(.*)", index)
    if not named:
        return index
    prefix = "UV_INDEX_" + re.sub(r"\W", "_", named.group(1)).upper()
    user, password = (quote(env.get(prefix + part, ""), safe="") for part in ("_USERNAME", "_PASSWORD"))
    return named.group(2).replace("://", "://%s:%s@" % (user, password), 1) if user or password else named.group(2)
