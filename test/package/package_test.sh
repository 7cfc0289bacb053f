#!/usr/bin/env bash
# Makes the packages from a build folder, unpacks each, and uses all that it holds.
set -euxo pipefail
build=$1
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$build/CPackConfig.cmake" -B packages
mkdir prefix
tar -xf packages/cluec-*.tar.gz -C prefix --strip-components=1
bash "$here/use_cluec.sh" "$work/prefix/bin/cluec"
if command -v dpkg; then
  dpkg --extract packages/cluec_*.deb root
  bash "$here/use_cluec.sh" "$work/root/usr/bin/cluec"
  grep -q BuDDy root/usr/share/doc/cluec/copyright
  test -f root/usr/share/zsh/vendor-completions/_cluec
  ldd root/usr/bin/cluec | grep 'libc\.so'
fi

share=$work/prefix/share
prefix/bin/cluec "$share/cluec/examples/einstein.lp" | grep German
prefix/bin/cluec generate --seed 1 --theme "$share/cluec/themes/houses.lp" | grep '^positions'
test "$(grep -c '^\.SS cluec' "$share/man/man1/cluec.1")" = 13
test -z "$(man --warnings -l "$share/man/man1/cluec.1" 2>&1 >/dev/null)"
zsh -n "$share/zsh/site-functions/_cluec"
grep -q CaDiCaL "$share/doc/cluec/NOTICES"

completions_of() {
  bash -c 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _cluec; echo "${COMPREPLY[*]}"' \
    "$share/bash-completion/completions/cluec" cluec "$@"
}
test "$(completions_of gen)" = generate
test "$(completions_of solve --li)" = --limit
test "$(completions_of generate --difficulty e)" = 'easy expert'

# Only our own public headers and the standard library may show.
test -z "$(grep -rh '#include' prefix/include | grep -Ev '^#include (<[a-z_]+>|"cluec/[a-z]+\.h")$')"

cmake -S "$here/consumer" -B consumer -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build consumer
consumer/consumer | diff - "$here/consumer/expected.txt"
