"""What `cmake --install` and CPack deliver, used from an empty folder."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

FEN = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
SOLUTION = "a1a8"


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def best_move(program, folder):
    return json.loads(output_of(program, "analyse", FEN, "--depth", "6", "--json", cwd=folder))["best_move"]


@pytest.fixture(scope="module")
def prefix(build, tmp_path_factory):
    """Installed in one place and moved to another, as an archive is."""
    folder = tmp_path_factory.mktemp("install")
    output_of("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "second")


def test_the_installed_program_needs_no_other_file(prefix, tmp_path):
    assert best_move(shutil.copy(prefix / "bin" / "zugwarp", tmp_path), tmp_path) == SOLUTION


def test_the_manual_page_has_all_that_the_help_says(zugwarp, prefix):
    page = (prefix / "share" / "man" / "man1" / "zugwarp.1").read_text()
    text = " ".join(re.sub(r"(?m)^\.\w+|\\f[BR]|\\&", "", page).replace("\\-", "-").replace("\\e", "\\").split())
    subcommands = re.findall(r"(?m)^  ([a-z]+)", output_of(zugwarp, "--help"))
    assert "analyse" in subcommands
    for arguments in [[], *([name] for name in subcommands)]:
        for line in output_of(zugwarp, *arguments, "--help").splitlines():
            assert line.endswith(":") or " ".join(line.removeprefix("Usage:").split()) in text


def test_an_outside_project_searches_with_the_library(prefix, tmp_path):
    output_of(
        "cmake", "-G", "Ninja", "-S", Path(__file__).parent / "client", "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}"
    )
    output_of("cmake", "--build", tmp_path)
    assert output_of(tmp_path / "best_move", FEN, cwd=tmp_path) == SOLUTION + "\n"


def test_the_archive_holds_a_program_that_searches(build, tmp_path):
    output_of("cpack", "-G", "TGZ", "-B", tmp_path, cwd=build)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path)
    assert best_move(next(tmp_path.glob("*/bin/zugwarp")), tmp_path) == SOLUTION


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs dpkg-dev")
def test_the_debian_package_needs_only_the_loader_its_libraries_and_the_runtime(build, tmp_path):
    output_of("cpack", "-G", "DEB", "-B", tmp_path, cwd=build)
    package = next(tmp_path.glob("*.deb"))
    depends = output_of("dpkg-deb", "--field", package, "Depends").strip().split(", ")
    assert any("libopencl1" in choice for choice in depends)
    assert all(re.search(r"opencl|^lib(archive|uchardet|fmt|c6|gcc|stdc)|^zlib", choice) for choice in depends)
    output_of("dpkg-deb", "--extract", package, tmp_path / "root")
    assert best_move(tmp_path / "root" / "usr" / "bin" / "zugwarp", tmp_path) == SOLUTION
