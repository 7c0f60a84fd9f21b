#!/usr/bin/env bash
# Sets up whatever is missing, then opens the station. "./run.sh test" runs the tests, "./run.sh setup" only sets up
# for development, and any other arguments go to the herbscope command.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
venv=$root/.venv
unset PYTHONDONTWRITEBYTECODE # Only the modules in use get compiled, and that should happen once.
python=python$(cat "$root/.python-version")
if ! "$python" -V >/dev/null 2>&1; then
  echo "HerbScope needs $python. Install it, then run this again." >&2
  exit 1
fi

if command -v apt-get >/dev/null; then
  mapfile -t packages <"$root/packaging/debian-packages.txt"
  [[ ${1:-} =~ ^(test|setup)$ ]] && packages+=(strace)
  "$python" -c 'import ensurepip' 2>/dev/null || packages+=("$python-venv")
  if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null | grep -cx installed)" -lt "${#packages[@]}" ]; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq >&2
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" libglib2.0-0 >&2
  fi
fi

case ${1:-} in
  test | setup) target="$root[dev]" stamp=$venv/installed-dev.toml ;;
  *) target=$root stamp=$venv/installed.toml ;;
esac
[ -x "$venv/bin/$python" ] || "$python" -m venv --clear "$venv"
if ! cmp -s "$root/pyproject.toml" "$stamp"; then
  echo "Installing HerbScope into $venv. This takes a few minutes, once." >&2
  "$venv/bin/python" -m pip install --quiet --no-compile --editable "$target" >&2
  cp "$root/pyproject.toml" "$stamp"
fi

case ${1:-} in
  setup) exec "$venv/bin/herbscope" models fetch ;;
  test) cd "$root" && "$venv/bin/herbscope" models fetch && OMP_NUM_THREADS=1 exec "$venv/bin/pytest" -n 2 --dist loadfile --no-loadscope-reorder "${@:2}" ;;
  *) exec "$venv/bin/herbscope" "$@" ;;
esac
