# shellcheck shell=bash
# Installs what is missing and builds, for src/run, tests/run and .ci/run.
# Nothing here reads standard input or writes standard output, which may belong to a chess GUI.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${ZUGWARP_BUILD_DIR:-$root/build}
python=$root/.venv/bin/python
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
missing=()

say() {
    echo "zugwarp: $*" >&2
}

# need PACKAGE CHECK...: notes the Debian package as missing unless the check succeeds.
need() {
    "${@:2}" >/dev/null 2>&1 </dev/null || missing+=("$1")
}

has_header() {
    [[ -e /usr/include/$1 || -e /usr/local/include/$1 ]]
}

has_opencl_driver() {
    [[ -n ${OCL_ICD_VENDORS:-}${OCL_ICD_FILENAMES:-} ]] || compgen -G '/etc/OpenCL/vendors/*.icd'
}

has_pocl() {
    grep -qs pocl /etc/OpenCL/vendors/*.icd
}

need_build_tools() {
    need g++ command -v "${CXX:-c++}"
    need cmake command -v cmake
    need ninja-build command -v ninja
    need ocl-icd-opencl-dev compgen -G '/usr/lib*/*/libOpenCL.so'
    need opencl-clhpp-headers has_header CL/opencl.hpp
    need libarchive-dev has_header archive.h
    need libuchardet-dev has_header uchardet/uchardet.h
    need libcli11-dev has_header CLI/CLI.hpp
    need libfmt-dev has_header fmt/format.h
    need nlohmann-json3-dev has_header nlohmann/json.hpp
    need zlib1g-dev has_header zlib.h
    need pocl-opencl-icd has_opencl_driver
}

need_test_tools() {
    need catch2 has_header catch2
    # The tests run on the CPU, even where there is a GPU.
    if has_opencl_driver >/dev/null; then need pocl-opencl-icd has_pocl; fi
    need chromium command -v chromium
    need chromium-driver command -v chromedriver
    need dpkg-dev command -v dpkg-shlibdeps
    need file command -v file
    need libopenmpi-dev command -v mpicxx
    need openmpi-bin command -v mpirun
    need oclgrind command -v oclgrind
    need parallel command -v parallel
    need pgn-extract test -x /usr/games/pgn-extract
    need procps command -v pgrep
    need zstd command -v zstd
    need python3-venv python3 -c 'import ensurepip'
    need python3-dev python3 -c 'import sysconfig; open(sysconfig.get_path("include") + "/Python.h")'
    need git command -v git
}

need_fuzz_tools() {
    need clang command -v clang++
    need libclang-rt-dev compgen -G '/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer*'
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "there is no sudo; as root, run: apt-get install ${missing[*]}"
        return 1
    fi
}

install_missing() {
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        say "there is no apt-get; if the build fails, install this system's ${missing[*]}"
        return 0
    fi
    if ! has_opencl_driver >/dev/null; then
        say "there is no OpenCL driver, so PoCL will run the search on the CPU; a GPU needs its maker's driver"
    fi
    say "installing ${missing[*]}"
    as_root apt-get update -qq || say "some package lists could not be updated"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    missing=()
} >&2 </dev/null

# install_python_packages NAME...: each is a package on PyPI.
install_python_packages() {
    local name absent=()
    if ! "$python" -c 'import pip' 2>/dev/null; then
        say "creating $root/.venv"
        python3 -m venv --clear --system-site-packages "$root/.venv"
    fi
    for name; do
        "$python" -P -c "import importlib.metadata as m; m.version('$name')" 2>/dev/null || absent+=("$name")
    done
    if ((${#absent[@]})); then
        say "installing ${absent[*]} into $root/.venv"
        "$python" -m pip install --quiet --no-compile --disable-pip-version-check "${absent[@]}"
    fi
} >&2 </dev/null

# configure [OPTION...]: a folder that plain CMake has set up keeps its generator.
configure() {
    CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$root" -B "$build" "$@"
} >&2 </dev/null

# Adds the Python package to the build, for the interpreter that runs the tests.
configure_with_python() {
    install_python_packages nanobind scikit-build-core tqdm
    configure -D ZUGWARP_PYTHON=ON -D Python_EXECUTABLE="$python"
}

# compile TARGET: silent under Ninja when there is nothing to do.
compile() {
    [[ -f $build/build.ninja || -f $build/Makefile ]] || configure
    {
        # A GUI may start two engines at once.
        if command -v flock >/dev/null; then flock 9; fi
        cmake --build "$build" --parallel "$jobs" --target "$1" |
            { grep --line-buffered -v -e 'Re-checking globbed' -e 'no work to do' || true; }
    } 9>"$build/.lock"
} >&2 </dev/null
