#!/usr/bin/env bash
# test_wheel.sh BUILD [PACKAGE]
# Installs the Python package in a clean environment outside the checkout, and tests it against BUILD/cluec.
# PACKAGE is anything that pip takes, such as git+file:///path/to/checkout. By default it is a wheel of the
# module in BUILD. $PYTHON names the interpreter.
set -euo pipefail

tests=$(cd "$(dirname "$0")" && pwd)
build=$(cd "$1" && pwd)
python=${PYTHON:-python3}
export CLUEC=$build/cluec
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset PYTHONPATH

package=${2:-$("$python" -B "$tests/../../runtime/python/wheel_backend.py" "$build" "$work")}
"$python" -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet --no-index --disable-pip-version-check "$package"
cd "$work"
grep -q pybind11 venv/lib/python*/site-packages/cluec-*.dist-info/NOTICES

if command -v ldd >/dev/null; then
  needed=$(ldd venv/lib/python*/site-packages/cluec/_native.*.so)
  if grep '=>' <<<"$needed" | grep -v -E 'site-packages/cluec/|lib(c|m|gcc_s|stdc\+\+|c\+\+|c\+\+abi|unwind)\.so'; then
    echo "the wheel needs the libraries above, which it does not carry" >&2
    exit 1
  fi
fi
venv/bin/python -B -m unittest discover -s "$tests"

# The tests use the whole interface, so this shows that the installed types serve a strict user.
if command -v mypy >/dev/null; then
  mypy --strict --python-executable venv/bin/python "$tests"
else
  echo "mypy is missing, so the installed types are NOT checked"
fi
