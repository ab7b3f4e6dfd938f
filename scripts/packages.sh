# Sourced by the other scripts: the Debian and Ubuntu packages that they need, and how to get them.

build_packages=(g++ cmake ninja-build pkg-config libcli11-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev
    libpugixml-dev zlib1g-dev libzstd-dev libhwy-dev coinor-libclp-dev libbz2-dev liblapack-dev gfortran)
test_packages=(git ccache libgtest-dev libgmock-dev python3-dev python3-venv)

is_installed() { [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

# Debian 12 keeps a recent enough Boost under a name of its own.
boost_package() {
    . /etc/os-release
    case "$ID-${VERSION_ID:-}" in
        debian-12) echo libboost1.81-dev ;;
        *) echo libboost-dev ;;
    esac
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so no packages are installed. The build needs: $*"
        return
    fi
    local missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt-get: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}
