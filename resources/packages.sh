# shellcheck shell=bash disable=SC2034
# The packages that the project needs on Debian 12 and 13, and how `./run` and `.ci/run` get them.

build_packages=(
    g++ cmake ninja-build pkg-config mold
    qt6-base-dev libqt6opengl6-dev qt6-multimedia-dev qt6-qpa-plugins
    libbox2d-dev nlohmann-json3-dev libsdl2-dev libcli11-dev libfmt-dev libexpected-dev zlib1g-dev libzstd-dev
    libcgif-dev libgl1-mesa-dri fonts-dejavu-core
)
test_packages=(
    ccache librapidcheck-dev libbenchmark-dev
    xvfb xauth dbus-daemon xdotool openbox x11-xkb-utils
    locales python3-jsonschema tiled shared-mime-info
    # What `unpack_pulseaudio` needs beside it. `pulseaudio` itself must not be here.
    pulseaudio-utils libcap2 libltdl7 liborc-0.4-0 libsoxr0 libspeexdsp1 libtdb1 libwrap0
)
web_packages=(
    clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 libfast-float-dev
    nodejs npm xz-utils
)
browser_packages=(chromium)
packaging_packages=(dpkg-dev file)
sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
ci_packages=(clang-19 clang-format-19 clang-tidy-22 python3)

# Prints those of the packages that are neither installed nor provided by one that is.
missing_packages() {
    local package present
    present=$(dpkg-query -W -f '${db:Status-Status} ${Architecture} ${Package}, ${Provides}\n' |
        sed -En "s/^installed (all|$(dpkg --print-architecture)) //p" | tr , '\n' | awk '{print $1}') || return
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$present" || echo "$package"
    done
}

# Installs those that are missing, and says which they are. It stops rather than let apt remove a package.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. If the build fails, install its equivalents of: $*" >&2
        return
    fi
    local missing in_the_way as_root=() install=(install -y -qq --no-install-recommends)
    # shellcheck disable=SC2207
    missing=($(missing_packages "$@")) || return
    ((${#missing[@]})) || return 0

    echo "Installing the packages that are missing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install --no-remove ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One broken source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get "${install[@]}" --no-remove "${missing[@]}" && return

    in_the_way=$(apt-get --simulate "${install[@]}" "${missing[@]}" 2>/dev/null | awk '/^Remv/ {print $2}' | xargs) || true
    [[ -z $in_the_way ]] || echo "Nothing was installed, because apt would have had to remove: $in_the_way" >&2
    return 1
}

# The sound tests need a PulseAudio server. Installing one would remove PipeWire, and with it GNOME. So unless the
# system has one, this unpacks Debian's into the folder `pulseaudio` of the given build, which takes no sudo.
unpack_pulseaudio() (
    folder=$1/pulseaudio
    if command -v pulseaudio || ! command -v apt-get || "$folder/start" --version; then
        exit 0
    fi >/dev/null 2>&1

    echo "Unpacking a PulseAudio server for the tests into $folder"
    rm -rf "$folder"
    mkdir -p "$folder/apt/lists/partial"
    cd "$folder/apt" || exit
    # The system's lists of packages may be stale or gone, and only root can refresh them.
    apt=(apt-get -qq -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update || true
    "${apt[@]}" download pulseaudio && dpkg -x pulseaudio_*.deb "$folder" || exit
    rm -rf "$folder/apt"
    cat >"$folder/start" <<'END'
#!/bin/sh
here=$(dirname "$0")
modules=$(dirname "$(find "$here" -name module-null-sink.so)")
core=$(dirname "$(find "$here" -name 'libpulsecore-*.so')")
LD_LIBRARY_PATH=$core:$modules exec "$here/usr/bin/pulseaudio" --dl-search-path="$modules" "$@"
END
    chmod +x "$folder/start"
)

# Debian's Box2D is a native binary, so the page compiles its sources. This unpacks them into the folder `box2d` of the
# given build. It asks the system's own mirrors through a private list of sources, which takes no sudo.
unpack_box2d() (
    folder=$1/box2d
    [[ ! -d $folder ]] && command -v apt-get >/dev/null || exit 0

    echo "Unpacking the sources of Box2D into $folder"
    rm -rf "$folder.apt"
    mkdir -p "$folder.apt"/{lists/partial,sources,box2d}
    cd "$folder.apt" || exit
    count=0
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    # shellcheck disable=SC2154
    for file in "$list" "$parts"*.list "$parts"*.sources; do
        copy=sources/$((++count)).${file##*.}
        [[ ! -r $file ]] || sed -E '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/I' "$file" >"$copy"
    done
    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/sources"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    # Other people's repositories often have no sources, which is no matter.
    "${apt[@]}" update >update.log 2>&1 || true
    if ! "${apt[@]}" source --download-only box2d; then
        cat update.log >&2
        echo "apt has no sources of Box2D. Unpack those of version 2.4 into $folder, and run this again." >&2
        exit 1
    fi
    tar -xf box2d_*.orig.tar.?z -C box2d --strip-components=1 --no-same-owner && mv box2d "$folder" && rm -rf "$folder.apt"
)

# Installs the packages of the lockfile in the given folder, unless they are there already.
install_node_packages() {
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
    echo "Installing the npm packages of $1"
    npm ci --prefix "$1" --no-audit --no-fund --loglevel=error
    cp "$1/package-lock.json" "$1/node_modules/.installed"
}
