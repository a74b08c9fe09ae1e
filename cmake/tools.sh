# What `dev` and the hardware trials share. They run from the project's root.
# shellcheck shell=bash

mapfile -t build_packages < <(xargs -n 1 <cmake/packages)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need PACKAGE...
need() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# need_npm_package NAME [NPM OPTION...]
need_npm_package() {
    [[ -d node_modules/$1 && node_modules/.package-lock.json -nt package-lock.json ]] && return
    command -v npm >/dev/null || need nodejs npm
    npm ci --no-audit --no-fund "${@:2}"
}

need_node_modules() {
    need_npm_package eslint
}

need_test_tools() {
    need python3 tzdata ffmpeg libheif-examples libimage-exiftool-perl gnugo curl openssl poppler-utils zbar-tools mosquitto mosquitto-clients
    command -v chromium >/dev/null || need chromium
    need_node_modules
}

# A compiler can take a gigabyte, which a Pi does not have for each of its cores.
compilers() {
    local cores gigabytes
    cores=$(nproc)
    gigabytes=$(awk '/MemTotal/ { print int($2 / 1200000) }' /proc/meminfo)
    echo $((gigabytes < 1 ? 1 : gigabytes < cores ? gigabytes : cores))
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    need "${build_packages[@]}"
    command -v node >/dev/null || need nodejs
    need_npm_package preact --omit=dev
    [[ -f $1/build.ninja ]] ||
        cmake -B "$@" -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DKIROKU_STRICT="${KIROKU_STRICT:-OFF}"
}

# build_in FOLDER TARGET...
build_in() {
    cmake --build "$1" --parallel "$(compilers)" --target "${@:2}"
}

build() {
    configure build
    build_in build "$@"
}

# package_in FOLDER: leaves one Debian package there.
package_in() {
    need dpkg-dev file
    configure "$1"
    build_in "$1" kiroku
    (cd "$1" && rm -f kiroku_*.deb && cpack)
}
