# shellcheck shell=bash
# Installs what Edgewise needs and builds it. Sourced by run, run-tests and the scripts here.
# It speaks on standard error only, so that standard output stays Edgewise's own.

readonly libtorch_version=2.10.0
readonly arrow_version=27.0.0
readonly pyg_version=2.7.0
readonly sklearn_version=1.7.2
# What the Python package and its tests need besides.
readonly more_python_packages=(cloudpickle networkx pandas pyarrow rdkit)
readonly core_packages=(
    g++ cmake ninja-build pkg-config
    libopenmpi-dev openmpi-bin libhwloc-dev libhwy-dev
    libsqlitecpp-dev libsqlite3-dev libzip-dev libxxhash-dev libutf8proc-dev zlib1g-dev
    libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libcurl4-openssl-dev ca-certificates
    libhdf5-dev libmetis-dev libeigen3-dev liburing-dev libhowardhinnant-date-dev libicu-dev
    libarchive-dev libpugixml-dev
)
readonly build_packages=(
    "${core_packages[@]}" ccache mold libboost-context-dev
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-translations-l10n qt6-l10n-tools
    libgl-dev fonts-dejavu-core
    libqcustomplot-dev libqcustomplot2.1-qt6
)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly root
readonly cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/edgewise

use_preset() {
    preset=$1
    build_dir=$root/build/$preset
}
use_preset release

say() { printf 'edgewise: %s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

has_program() { command -v "$1" >/dev/null; }

install_packages() {
    # Elsewhere, CMake names whatever is missing.
    has_program dpkg-query || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! has_program sudo || [[ ${may_use_sudo:-yes} == no ]]; then
            die "some packages are missing. As root, run: apt-get install ${missing[*]}"
        fi
        as_root=(sudo)
    fi
    say "installing with apt: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying with the old lists"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
        die "apt could not install these. Edgewise needs Debian 12, Ubuntu 24.04 or later."
}

# pip hides a build's output, so the user would not see why sudo asks for a password.
install_packages_for_wheel() { may_use_sudo=no install_packages "${core_packages[@]}"; }

# Usage: make_virtual_environment FOLDER
make_virtual_environment() {
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    python3 -m venv --clear "$1" >&2
}

has_gpu() { [[ $(nvidia-smi -L 2>/dev/null) == GPU* ]]; }

# Prints the path of the CUDA Toolkit's compiler.
find_nvcc() {
    local nvcc
    for nvcc in "${CUDACXX:-}" nvcc /usr/local/cuda/bin/nvcc; do
        [[ -n $nvcc ]] && command -v "$nvcc" && return
    done
    return 1
}

cuda_major_version() { "$CUDACXX" --version | sed -n 's/.*release \([0-9]*\).*/\1/p'; }

# The CUDA build is for a machine with a GPU and the toolkit, unless EDGEWISE_CUDA is ON or OFF.
choose_preset() {
    local wanted=${EDGEWISE_CUDA:-auto}
    [[ $wanted =~ ^(ON|OFF|auto)$ ]] || die "EDGEWISE_CUDA must be ON or OFF, not '$wanted'."
    [[ $wanted == ON ]] || { [[ $wanted == auto ]] && has_gpu; } || return 0
    if ! CUDACXX=$(find_nvcc) || (($(cuda_major_version) < 12)); then
        [[ $wanted == auto ]] || die "EDGEWISE_CUDA is ON, but nvcc 12 or later is missing. Set CUDACXX."
        say "there is a GPU, but no CUDA Toolkit 12 or later, so this build is for the CPU"
        return
    fi
    export CUDACXX
    use_preset cuda
}

# Usage: nvcc_for_wheel LIBTORCH
# Prints the compiler's path if the wheel should have the CUDA back end.
nvcc_for_wheel() {
    [[ -e $1/lib/libtorch_cuda.so || ${EDGEWISE_CUDA:-} == ON ]] || return 0
    choose_preset
    [[ $preset != cuda ]] || echo "$CUDACXX"
}

is_libtorch() { [[ -e $1/lib/libtorch_cpu.so && -d $1/include/ATen ]]; }

# Usage: install_from_conda FOLDER TORCH_PACKAGE [PACKAGE...]
install_from_conda() {
    local manager variant=cpu_generic
    for manager in micromamba mamba conda ""; do
        has_program "$manager" && break
    done
    [[ -n $manager ]] || return 1
    [[ $(uname -m) == x86_64 ]] && variant=cpu_mkl
    if [[ $preset == cuda ]]; then
        # As the toolkit's, so that one driver serves both. The solver would ask the driver.
        local -x CONDA_OVERRIDE_CUDA=13.0
        (($(cuda_major_version) >= 13)) || CONDA_OVERRIDE_CUDA=12.9
        variant=cuda${CONDA_OVERRIDE_CUDA/./}_${variant#cpu_}
    fi
    say "installing from conda-forge into $1 (1 to 2 GB, or 5 with CUDA): ${*:2}"
    rm -rf "$1"
    "$manager" create --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
        "$2=$libtorch_version=$variant*" "${@:3}" >&2
}

# Each downloader takes a folder to fill and a link to make. The link appears last, so an
# interrupted download is never taken for a finished one.
download_libtorch_from_conda() { install_from_conda "$1" libtorch && ln -sfn "$1" "$2"; }

download_libtorch_wheel() {
    local wheels=("torch==$libtorch_version") dependencies=(--no-deps)
    # The x86-64 wheel's CPU library links to these two. Its other dependencies are not needed.
    if [[ $preset == cuda ]]; then
        dependencies=()
    elif [[ $(uname -m) == x86_64 ]]; then
        wheels+=(nvidia-cuda-runtime-cu12==12.8.90 nvidia-cuda-cupti-cu12==12.8.90)
    fi
    say "installing with pip into $1 (about 2 GB, or 7 with CUDA): ${wheels[*]}"
    make_virtual_environment "$1" &&
        "$1/bin/pip" install "${dependencies[@]}" --no-compile "${wheels[@]}" >&2 &&
        ln -sfn "$1"/lib/python3*/site-packages/torch "$2"
}

cached_setting() { sed -n "s/^$1:[A-Z]*=//p" "$build_dir/CMakeCache.txt" 2>/dev/null || true; }

# Prints LibTorch's folder: the user's, the one that this build already uses, or a download.
find_libtorch() {
    local link=$cache_dir/libtorch-$libtorch_version folder=${EDGEWISE_LIBTORCH:-}
    [[ $preset != cuda ]] || link+=-cuda$(cuda_major_version)
    if [[ -n $folder ]]; then
        is_libtorch "$folder" ||
            die "EDGEWISE_LIBTORCH is $folder, which lacks lib/libtorch_cpu.so or include/ATen."
    else
        folder=$(cached_setting EDGEWISE_LIBTORCH)
        # A download follows the pinned version.
        if [[ $folder == "$cache_dir"/* ]] || ! is_libtorch "$folder"; then folder=$link; fi
    fi
    if ! is_libtorch "$folder"; then
        mkdir -p "$cache_dir"
        download_libtorch_from_conda "$link-conda" "$link" ||
            download_libtorch_wheel "$link-wheel" "$link" ||
            die "could not download LibTorch. Set EDGEWISE_LIBTORCH to a copy of your own."
    fi
    realpath "$folder"
}

# Prints Apache Arrow's folder: the user's, or a download of the pyarrow wheel. The wheel's C++
# libraries are the same for every Python, so any Python's pip can fetch them.
find_arrow() (
    local folder=$cache_dir/arrow-$arrow_version
    if [[ -z ${EDGEWISE_ARROW:-} && ! -d $folder ]]; then
        say "installing with pip into $folder (about 200 MB): pyarrow==$arrow_version"
        mkdir -p "$cache_dir"
        scratch=$(mktemp -d "$cache_dir/partial-XXXXXX")
        trap 'rm -rf "$scratch"' EXIT
        # While pip builds a wheel, this variable would hide the new environment's own pip.
        unset PYTHONPATH
        if ! make_virtual_environment "$scratch/pip" || ! "$scratch/pip/bin/pip" install --quiet --no-deps \
            --no-compile --disable-pip-version-check --only-binary :all: --python-version 3.12 \
            --target "$scratch/arrow" "pyarrow==$arrow_version" >&2; then
            die "could not download Apache Arrow. Set EDGEWISE_ARROW to the folder of a pyarrow."
        fi
        mv -T "$scratch/arrow" "$folder" || [[ -d $folder ]]
    fi
    echo "${EDGEWISE_ARROW:-$folder/pyarrow}"
)

install_python_wheels() {
    local wheels=("torch==$libtorch_version" "torch_geometric==$pyg_version"
        "scikit-learn==$sklearn_version" "${more_python_packages[@]}")
    say "installing with pip into $1 (about 7 GB): ${wheels[*]}"
    make_virtual_environment "$1" && "$1/bin/pip" install --quiet "${wheels[@]}" >&2
}

# Prints the tests' Python, which has PyG, scikit-learn and a torch of LibTorch's version: the user's or a
# download. A link leads to it too, for tests that are started by hand.
find_test_python() (
    if [[ -n ${EDGEWISE_TEST_PYTHON:-} ]]; then
        echo "$EDGEWISE_TEST_PYTHON"
        return
    fi
    local link=$cache_dir/python-$libtorch_version-$pyg_version-$sklearn_version-${#more_python_packages[@]}
    mkdir -p "$cache_dir"
    exec 9>"$cache_dir/python.lock"
    flock 9
    if [[ ! -x $link/bin/python ]]; then
        if install_from_conda "$link-conda" pytorch "pytorch_geometric=$pyg_version" \
            "scikit-learn=$sklearn_version" "${more_python_packages[@]}" python=3.12; then
            ln -sfn "$link-conda" "$link"
        elif install_python_wheels "$link-wheel"; then
            ln -sfn "$link-wheel" "$link"
        else
            die "could not install torch, PyG and scikit-learn. Set EDGEWISE_TEST_PYTHON to a Python that has them."
        fi
    fi
    ln -sfn "$link" "$cache_dir/python"
    echo "$(realpath "$link")/bin/python"
)

# A compiler that reads LibTorch's headers takes up to 2 GiB.
parallel_jobs() {
    awk -v cores="$(nproc)" '/^MemAvailable/ {
        fit = int($2 / 2097152); print (fit < 1 ? 1 : fit < cores ? fit : cores) }' /proc/meminfo
}

# Usage: build TARGET
build() (
    mkdir -p "$build_dir"
    exec 9>"$build_dir/.lock"
    flock 9
    install_packages "${build_packages[@]}"

    local libtorch arrow strict=${EDGEWISE_WARNINGS_AS_ERRORS:-}
    libtorch=$(find_libtorch) || exit
    arrow=$(find_arrow) || exit
    if [[ ! -e $build_dir/build.ninja || $libtorch != "$(cached_setting EDGEWISE_LIBTORCH)" ||
        $arrow != "$(cached_setting EDGEWISE_ARROW)" ||
        (-n $strict && $strict != "$(cached_setting CMAKE_COMPILE_WARNING_AS_ERROR)") ]]; then
        say "building in $build_dir; the first time takes a few minutes"
        cmake -S "$root" --preset "$preset" --log-level=WARNING "-DEDGEWISE_LIBTORCH=$libtorch" \
            "-DEDGEWISE_ARROW=$arrow" \
            ${strict:+"-DCMAKE_COMPILE_WARNING_AS_ERROR=$strict"} >&2 || exit
    fi
    # Ninja's two routine checks are not worth a line each.
    cmake --build "$build_dir" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(parallel_jobs)}" --target "$1" 2>&1 |
        sed -u -E '/Re-checking globbed directories|Reading the source revision|no work to do/d' >&2
)
