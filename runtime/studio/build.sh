#!/usr/bin/env bash
# build.sh BUILD               gets the toolchain, and builds BUILD/studio.html
# build.sh BUILD --if-present  builds it only if Emscripten is there already
# All that it fetches stays in BUILD/studio. docs/studio.md lists it.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"
build=$(cd "$1" && pwd)
work=$build/studio
sources=$work/sources

fail() {
  echo "studio: $*" >&2
  exit 2
}

has_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) && ((${version%%.*} >= 4))
}

get_emscripten() {
  command -v micromamba >/dev/null ||
    fail "it needs Emscripten 4. Put its emcc on the PATH, or install micromamba, which can fetch it."
  echo "Fetching Emscripten from conda-forge"
  micromamba create -q -y -p "$work/emscripten" --override-channels -c conda-forge emscripten=4 ||
    fail "micromamba could not fetch Emscripten 4"
  hash -r
}

# Asks the system's own Debian or Ubuntu mirror, with a list and an index that are thrown away afterwards.
get_sources() {
  local missing=() name scratch=$work/apt
  for name in cadical buddy utf8proc; do
    [[ -d $sources/$name ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  local advice="unpack the sources of ${missing[*]} in $sources, each in a folder of that name"
  command -v apt-get >/dev/null || fail "there is no apt-get here, so $advice"
  echo "Fetching the sources of ${missing[*]}"
  rm -rf "$scratch"
  mkdir -p "$scratch"/{lists/partial,cache,parts,unpacked} "$sources"
  # shellcheck disable=SC2016  # apt fills in these fields.
  apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
    sed -En 's/^(Debian|Ubuntu) //p' | sort -u >"$scratch/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list" -o "Dir::Etc::SourceParts=$scratch/parts"
    -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache")
  (cd "$scratch/unpacked" && "${apt[@]}" update && "${apt[@]}" source "${missing[@]}") >"$scratch/log" 2>&1 ||
    fail "$(cat "$scratch/log")"$'\n'"apt-get could not fetch them. Run apt-get update and try again, or $advice"
  for name in "${missing[@]}"; do
    mv "$scratch/unpacked/$name"-*/ "$sources/$name"
  done
  rm -rf "$scratch"
}

# The system's include folder cannot be used whole, since its C library would hide Emscripten's.
link_headers() {
  local name folder
  mkdir -p "$sources/include"
  for name in boost fmt nlohmann tao; do
    for folder in /usr/include /usr/local/include /opt/homebrew/include; do
      [[ -e $sources/include/$name || ! -d $folder/$name ]] || ln -sf "$folder/$name" "$sources/include/"
    done
    [[ -e $sources/include/$name ]] || fail "the headers in $name/ are missing; link to them from $sources/include"
  done
}

get_packages() {
  ! cmp -s "$here/package-lock.json" "$work/installed.json" || return 0
  cp "$here"/{package.json,package-lock.json,.npmrc} "$work"
  npm --prefix "$work" ci --ignore-scripts --silent || fail "npm could not install the editor's packages"
  cp "$here/package-lock.json" "$work/installed.json"
}

build_engine() {
  if [[ ! -f $work/wasm/build.ninja ]]; then
    echo "Building the studio, which takes several minutes the first time"
    # Flags in the environment are meant for the system's compiler.
    CFLAGS='' CXXFLAGS='' LDFLAGS='' emcmake cmake -S "$here/../.." -B "$work/wasm" -G Ninja \
      -DCMAKE_BUILD_TYPE=MinSizeRel -DCLUEC_TESTS=OFF -DCLUEC_PROGRAM=OFF -DCLUEC_SOURCES="$sources" >/dev/null
  fi
  cmake --build "$work/wasm" --target engine --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
}

PATH=$work/emscripten/bin:$PATH
if ! has_emscripten; then
  if [[ ${2-} == --if-present ]]; then
    echo "The studio is NOT built or tested, as Emscripten 4 is missing. ./run studio gets it."
    exit 0
  fi
  get_emscripten
fi
get_sources
link_headers
get_packages
build_engine
EMSCRIPTEN_ROOT=$(em-config EMSCRIPTEN_ROOT) node "$here/bundle.js" "$work" "$build/studio.html"
echo "Open $build/studio.html in a browser"
