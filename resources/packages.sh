# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that the project needs, and how `./run` and `.ci/run` install them.

build_packages=(
    g++ cmake ninja-build pkg-config
    qt6-base-dev libqt6opengl6-dev qt6-multimedia-dev qt6-qpa-plugins
    libbox2d-dev nlohmann-json3-dev libsdl2-dev libcli11-dev libfmt-dev libexpected-dev zlib1g-dev libzstd-dev
    libgl1-mesa-dri fonts-dejavu-core
)
test_packages=(
    librapidcheck-dev libbenchmark-dev
    xvfb xauth xdotool openbox x11-xkb-utils
    pulseaudio pulseaudio-utils locales python3-jsonschema tiled
)
packaging_packages=(dpkg-dev file)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
ci_packages=(clang-19 clang-format-19 clang-tidy-19 python3)

# Installs those that are missing, and says which they are.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. If the build fails, install its equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing the packages that are missing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
