# shellcheck shell=bash
# Functions that the scripts in this folder share.

ci_folder=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
lint_venv=$ci_folder/../target/lint-venv

# need COMMAND PACKAGE...
# Installs the Debian packages if the command is missing.
need() {
    command -v "$1" >/dev/null && return
    local as_root=()
    [[ $EUID == 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${@:2}" >/dev/null
}

# make_venv FOLDER REQUIREMENTS
# The copy of the requirements is made last, so an interrupted install is done again.
make_venv() {
    cmp -s "$2" "$1/requirements.txt" && return
    python3 -m venv --clear "$1"
    "$1/bin/pip" install --quiet --disable-pip-version-check -r "$2"
    cp "$2" "$1/requirements.txt"
}

# lint_python PATH...
# For code that uses only Python's standard library.
lint_python() {
    local settings=$ci_folder/pyproject.toml
    make_venv "$lint_venv" "$ci_folder/requirements.txt"
    "$lint_venv/bin/ruff" check --no-cache --config "$settings" "$@"
    "$lint_venv/bin/ruff" format --no-cache --config "$settings" --check "$@"
    "$lint_venv/bin/mypy" --config-file "$settings" --cache-dir "$lint_venv/mypy-cache" "$@"
}
