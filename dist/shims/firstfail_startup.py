"""Runs as each interpreter of a snapshot's environment starts, those that a test starts included."""

import json
import os
import site
import sys

_HERE = os.path.dirname(__file__)

with open(os.path.join(_HERE, "firstfail.json"), encoding="utf-8") as _file:
    SETTINGS = json.load(_file)

# After the standard library, and before anything that is installed.
_place = sys.path.index(_HERE) if _HERE in sys.path else len(sys.path)
sys.path[_place:_place] = SETTINGS["sourceRoots"]
for _layer in SETTINGS["layers"]:
    site.addsitedir(_layer)

if SETTINGS["restoresAliases"]:
    import firstfail_removed

    firstfail_removed.restore_aliases()
