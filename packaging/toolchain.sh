# shellcheck shell=bash
# What the scripts share. It is sourced from the project's folder.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/gridloot"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$cache/target}"

# Installs those of these Debian packages that are missing.
need_packages() {
    if [ "$(dpkg-query -W -f '${Status}\n' "$@" 2>&1 | sort -u)" != "install ok installed" ]; then
        local as_root=()
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
    fi
}

# Installs conda-forge's packages beside its Rust, in a folder of their own.
need_from_conda() {
    if ! command -v micromamba >/dev/null; then
        echo "This needs $*, from rustup or, with micromamba, from conda-forge." >&2
        return 1
    fi
    local verb=install
    [ -d "$cache/rust/conda-meta" ] || verb=create
    micromamba "$verb" --yes --quiet --prefix "$cache/rust" --channel conda-forge rust=1.96 "$@"
}

has_target() {
    [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]
}

# Makes `cargo` one that can build for this target: the usual one if possible, or else a second.
need_target() {
    has_target "$1" && return
    if [ ! -d "$cache/rust/lib/rustlib/$1" ]; then
        rustup target add "$1" 2>/dev/null && has_target "$1" && return
        need_from_conda "rust-std-$1=1.96"
    fi
    PATH="$cache/rust/bin:$PATH"
}
