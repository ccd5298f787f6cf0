"""What pip delivers. It takes the compiled parts from the build, since compiling them again would take minutes."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src" / "python"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def output_of(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def pip(package_path):
    def run(subcommand, *arguments):
        built = f"--config-settings=cmake.define.ZUGWARP_BUILT={package_path.parent}"
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
        output_of(sys.executable, "-m", "pip", subcommand, *offline, built, *arguments)

    return run


def runner(folder):
    """Runs commands with the package that is in the folder."""
    return lambda *command: output_of(*command, cwd=folder.parent, env={**os.environ, "PYTHONPATH": folder})


def check_installed(folder):
    run = runner(folder)
    script = f"import zugwarp; print(zugwarp.__file__, next(zugwarp.analyse([{MATE_IN_ONE!r}], depth=2)).move)"
    assert run(sys.executable, "-c", script) == f"{folder}/zugwarp/__init__.py a1a8\n"
    report = run(folder / "bin" / "zugwarp", "analyse", MATE_IN_ONE, "--depth", "2", "--json")
    assert json.loads(report)["best_move"] == "a1a8"


def test_the_folder_installs_with_the_version_and_the_trainer(pip, zugwarp, tmp_path):
    folder = tmp_path / "site"
    pip("install", "--target", folder, SOURCE)
    check_installed(folder)
    run = runner(folder)
    version = output_of(zugwarp, "--version")
    assert run(sys.executable, "-m", "zugwarp", "--version") == version
    script = "import importlib.metadata as m, zugwarp; print(zugwarp.__version__, m.version('zugwarp'))"
    assert run(sys.executable, "-c", script).split() == [version.split()[1]] * 2

    run(folder / "bin" / "zugwarp-trainer", "init", "--output", "packaged.znn")
    run(sys.executable, ROOT / "src" / "trainer", "init", "--output", "plain.znn")
    assert (tmp_path / "packaged.znn").read_bytes() == (tmp_path / "plain.znn").read_bytes()


def test_a_wheel_has_everything_and_the_network_once(pip, tmp_path):
    pip("wheel", "--wheel-dir", tmp_path, SOURCE)
    (wheel,) = tmp_path.glob("zugwarp-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
        (metadata,) = (archive.read(name).decode() for name in sizes if name.endswith("/METADATA"))
    trainer = {f"zugwarp/{path.relative_to(ROOT / 'src')}" for path in (ROOT / "src" / "trainer").rglob("*.py")}
    assert trainer - set(sizes) == {"zugwarp/trainer/__main__.py"}
    assert {"zugwarp/py.typed", "zugwarp/_native.pyi"} <= set(sizes)
    assert any(name.endswith("/LICENSE") for name in sizes)
    assert not any("__pycache__" in name for name in sizes)
    assert 'torch; extra == "trainer"' in metadata
    assert sum(size >= (ROOT / "kernels/nnue/default.znn").stat().st_size for size in sizes.values()) == 1

    pip("install", "--target", tmp_path / "site", wheel)
    check_installed(tmp_path / "site")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_a_git_url_installs(pip, tmp_path):
    pip("install", "--target", tmp_path / "site", f"git+{ROOT.as_uri()}#subdirectory=src/python")
    check_installed(tmp_path / "site")


@pytest.mark.usefixtures("package_path")
def test_without_a_build_the_project_is_set_up_to_compile_the_package_and_no_tests(tmp_path):
    options = ["-G", "Ninja", "-D", "SKBUILD=2", "-D", f"Python_EXECUTABLE={sys.executable}"]
    output_of("cmake", "-S", SOURCE, "-B", tmp_path, *options)
    commands = output_of("ninja", "-C", tmp_path, "-t", "commands", "zugwarp_python")
    units = [tmp_path / word for word in commands.split() if "/Unity/" in word and word.endswith(".cxx")]
    commands += "".join(unit.read_text() for unit in units)  # They name their sources.
    assert all(name in commands for name in ("python/native/module.cpp", "cli/main.cpp", "device/search/batch.cpp"))
    assert f"{ROOT}/tests/" not in commands


def test_the_trainer_is_given_the_packages_program_unless_another_is_named(run_python, package_path):
    script = """
from zugwarp._programs import run_trainer
from zugwarp.trainer import cli
cli.run = lambda options: print(options.zugwarp)
run_trainer()
"""
    arguments = ["generations", "folder", "--minutes", "1"]
    assert run_python(script, *arguments) == f"{package_path}/zugwarp/zugwarp\n"
    assert run_python(script, *arguments, "--zugwarp", "mine") == "mine\n"


def test_the_stub_names_what_the_module_has(run_python):
    script = """
import ast, pathlib, re, zugwarp._native as native
def compare(stub, real):
    named = {getattr(node, "name", None) or node.target.id: node for node in stub.body if not is_plumbing(node)}
    assert set(named) - {"__init__"} == {name for name in vars(real) if not name.startswith("_")}
    for name, node in named.items():
        if isinstance(node, ast.ClassDef):
            yield from compare(node, getattr(real, name))
        elif isinstance(node, ast.FunctionDef) and not node.decorator_list:
            arguments = re.findall(r"(\\w+):", getattr(real, name).__doc__)
            yield arguments == [argument.arg for argument in node.args.args if argument.arg != "self"]
def is_plumbing(node):
    return isinstance(node, ast.Import | ast.ImportFrom) or "TypeAlias" in ast.unparse(node)
print(set(compare(ast.parse(pathlib.Path(native.__file__).with_name("_native.pyi").read_text()), native)))
"""
    assert run_python(script) == "{True}\n"


def test_the_benchmark_finds_the_command_lines_answers(zugwarp, package_path, tmp_path):
    (tmp_path / "some.fen").write_text(f"{MATE_IN_ONE}\n4k3/8/8/8/8/8/4P3/4K3 b - -\n")
    sizes = ["--positions", "20", "--nodes", "100", "--scores", "50"]
    command = [sys.executable, ROOT / "bench" / "package.py", tmp_path / "some.fen", "--engine", zugwarp, "--json"]
    figures = json.loads(output_of(*command, *sizes, env={**os.environ, "PYTHONPATH": package_path}))
    compared = {name: (each["compared"], each["differing"]) for name, each in figures.items() if "compared" in each}
    assert compared == {"evaluate, FENs": (50, 0), "analyse, FENs": (20, 0)}
