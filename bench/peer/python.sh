python=$STATE/venv/bin/python
# Where this is set, pytest itself would be compiled anew for each run.
unset PYTHONDONTWRITEBYTECODE

install() {
  if command -v uv >/dev/null; then
    uv venv --allow-existing "$STATE/venv" && uv pip install --python "$python" pytest --editable .
  else
    { [ -x "$python" ] || python3 -m venv "$STATE/venv"; } && "$python" -m pip install pytest --editable .
  fi
}

when_changed install pyproject.toml setup.py setup.cfg
copy_test
# Cached bytecode goes by time and size, which two checkouts can share.
find . -name __pycache__ -prune -exec rm -r {} +
timeout 20 "$python" -m pytest -q -W ignore -p no:cacheprovider "$TEST_FILE::$TEST_NAME" >"$log" 2>&1
judge '^[0-9]+ failed' '^[0-9]+ passed'
