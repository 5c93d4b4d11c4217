# shellcheck shell=bash
# Shared by the other scripts: goes to the checkout, and installs whatever they need that is missing.
set -euo pipefail
caller_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(
    ca-certificates ccache cmake fonts-inter fonts-noto-cjk g++ libarchive-dev libcmark-gfm-dev
    libcmark-gfm-extensions-dev libcurl4-openssl-dev libdtl-dev libgl-dev libicu-dev liblinear-dev libqt6sql6-sqlite
    librapidcheck-dev libtomlplusplus-dev ninja-build qt6-base-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-translations-l10n qtkeychain-qt6-dev
)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Takes Debian package names. One that another installed package provides counts as present.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Make sure that it has the equals of: $*" >&2
        return
    fi
    local installed package missing=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr -s ' ,' '\n')
    for package in "$@"; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

install_standin() {
    command -v npm >/dev/null || install_packages nodejs npm
    local folder=tests/github-standin
    if [ ! "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ]; then
        (cd "$folder" && npm ci --no-audit --no-fund >&2)
    fi
}

# build PRESET [TARGET...]. Everything goes to stderr, which leaves stdout to the program.
build() {
    local preset=$1
    shift
    install_packages "${build_packages[@]}"
    if [ ! -f "build/$preset/build.ninja" ]; then
        cmake --preset "$preset" ${CI:+-DPRDESK_WERROR=ON} >&2
    fi
    cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2
}

# Runs a program of the checkout from where the script was called, so that relative paths keep their meaning.
run_from_caller() {
    local program=$PWD/$1
    shift
    cd "$caller_dir"
    exec "$program" "$@"
}
