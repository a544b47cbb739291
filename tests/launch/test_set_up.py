"""main.py's first run, in a small copy of the checkout, with tiny wheels and no network."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from cardgui.launch.requirements import are_present
from cardgui.launch.venvs import venvs_in

ROOT = Path(__file__).parents[2]
PATIENCE = 60
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX rights, signals or pyenv")

# Stands in for the command line. ensurepip takes seconds, so the .venv borrows the tests' pip.
CLI = """
import os, sys

def main(prepare):
    if "--quick-venv" in sys.argv:
        import venv as maker
        from cardgui.launch import install

        def make_venv(venv, lock):
            print("making", file=sys.stderr)
            maker.create(venv.folder, symlinks=os.name == "posix")
            install.shutil.copytree(os.environ["BORROWED_PIP"], venv.packages, dirs_exist_ok=True)

        install.make_venv = make_venv
    exec(os.environ.get("MISHAP", ""), {})
    prepare()
    import tiny
    print(tiny.VERSION, *sorted({"subprocess", "importlib.metadata", "gettext"} & {*sys.modules}))
"""
ANOTHER_PYTHON = "from cardgui.launch import venvs; venvs.EXTENSION_SUFFIXES = ['.other.so']"
KILL = """
import os
from cardgui.launch import install
install.pip_install = lambda *_: os.kill(os.getpid(), 9)"""


def write_wheel(folder, name, version):
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"VERSION = {version!r}")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
        wheel.writestr(f"{info}/INSTALLER", "")


class Checkout:
    def __init__(self, folder):
        self.root = folder / "carte à jouer"
        shutil.copytree(ROOT / "cardgui" / "launch", self.root / "cardgui" / "launch")
        (self.root / "cardgui" / "words").mkdir()
        words = (f"cardgui/words/{name}.py" for name in ("__init__", "phrases", "launch"))
        for name in "main.py", "cardgui/__init__.py", *words:
            shutil.copy(ROOT / name, self.root / name)
        (self.root / "cardgui" / "cli.py").write_text(CLI)
        self.require("tiny==1.0  # A comment.")
        self.wheels = folder / "wheels"
        self.wheels.mkdir()
        for version in "1.0", "2.0":
            write_wheel(self.wheels, "tiny", version)
        self.pip = folder / "pip"
        (self.pip / "pip").mkdir(parents=True)
        (self.pip / "pip-24.0.dist-info").mkdir()
        (self.pip / "pip-24.0.dist-info" / "INSTALLER").touch()
        (self.pip / "pip-24.0.dist-info" / "METADATA").write_text("Name: pip\nVersion: 24.0")
        pip_folder = str(Path(find_spec("pip").origin).parent)
        (self.pip / "pip" / "__init__.py").write_text(
            f"__path__ = [{pip_folder!a}]\n__file__ = __path__[0] + '/__init__.py'\n"
            "exec(open(__file__).read())"
        )

    @property
    def venv(self):
        return venvs_in(str(self.root))[0]

    def require(self, *lines):
        (self.root / "requirements.txt").write_text("\n".join(lines))

    def start(self, *arguments, **variables):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PIP_")}
        return subprocess.Popen(
            [sys.executable, "-S", self.root / "main.py", *arguments],
            env={
                **inherited,
                "BORROWED_PIP": str(self.pip),
                "PIP_CONFIG_FILE": os.devnull,
                "PIP_NO_INDEX": "1",
                "PIP_FIND_LINKS": self.wheels.as_uri(),
                **variables,
            },
            cwd=self.wheels,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, **variables):
        child = self.start(*arguments, **variables)
        return *child.communicate(timeout=PATIENCE), child.returncode

    def set_up(self, **variables):
        return self.run("--quick-venv", **variables)

    def pretend_set_up(self, mishap=""):
        """As a finished install leaves it, without the second that pip takes."""
        wheel = str(self.wheels / "tiny-1.0-py3-none-any.whl")
        mishap += f"""
from cardgui.launch import install
def unpack(venv, wanted, lock):
    install.shutil.unpack_archive({wheel!a}, venv.packages, "zip")
install.pip_install = unpack"""
        return self.set_up(MISHAP=mishap)


@pytest.fixture
def offline():
    """pip's settings for an index that refuses to answer."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        yield {
            "PIP_NO_INDEX": "0",
            "PIP_FIND_LINKS": "",
            "PIP_INDEX_URL": index,
            "no_proxy": "127.0.0.1",
        }


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def assert_refused(outcome, advice):
    output, errors, status = outcome
    assert (output, status) == ("", 1)
    assert advice in errors
    assert "Traceback" not in errors


def test_two_first_starts_install_once_and_later_starts_only_look(checkout, tmp_path):
    starts = [checkout.start("--quick-venv", PIP_TARGET=str(tmp_path / "no")) for _ in range(2)]
    outputs, errors = zip(*(start.communicate(timeout=PATIENCE) for start in starts), strict=True)
    assert [output[:3] for output in outputs] == ["1.0", "1.0"], errors
    assert "".join(errors).count("making") == 1
    assert "Installing requirements.txt" in "".join(errors)
    assert checkout.run() == ("1.0\n", "", 0)
    assert not (tmp_path / "no").exists()


def test_a_moved_checkout_plays_and_picks_up_changed_requirements(checkout):
    checkout.pretend_set_up()
    checkout.root = checkout.root.rename(checkout.root.with_name("moved"))
    assert checkout.run() == ("1.0\n", "", 0)
    checkout.require("tiny==2.0")
    output, errors, _ = checkout.set_up()
    assert output.startswith("2.0")
    assert "making" not in errors


@posix_only
def test_an_interrupted_install_is_redone(checkout):
    assert checkout.set_up(MISHAP=KILL)[2] == -signal.SIGKILL
    half_written = Path(checkout.venv.packages, "tiny-1.0.dist-info")
    half_written.mkdir()
    (half_written / "METADATA").write_text("Name: tiny\nVersion: 1.0")
    assert checkout.set_up()[0].startswith("1.0")


@posix_only
def test_an_interrupted_addition_leaves_what_was_there_playable(checkout):
    checkout.pretend_set_up()
    checkout.require("tiny==1.0", "more")
    assert checkout.set_up(MISHAP=KILL)[2] == -signal.SIGKILL
    checkout.require("tiny==1.0")
    assert checkout.run() == ("1.0\n", "", 0)


def test_a_deleted_package_is_put_back(checkout):
    checkout.pretend_set_up()
    shutil.rmtree(Path(checkout.venv.packages, "tiny-1.0.dist-info"))
    os.remove(Path(checkout.venv.packages, "tiny.py"))
    assert checkout.pretend_set_up()[0].startswith("1.0")


@posix_only
def test_a_venv_whose_python_has_gone_is_mended(checkout):
    checkout.pretend_set_up()
    os.remove(checkout.venv.python)
    os.symlink("gone", checkout.venv.python)
    checkout.require("tiny==2.0")
    assert checkout.set_up()[0].startswith("2.0")


def test_another_python_never_spoils_the_first(checkout, offline):
    checkout.pretend_set_up()
    assert_refused(checkout.set_up(MISHAP=ANOTHER_PYTHON, **offline), "check your connection")
    assert checkout.run() == ("1.0\n", "", 0)
    assert "Ready" in checkout.pretend_set_up(ANOTHER_PYTHON)[1]
    assert checkout.run() == checkout.run(MISHAP=ANOTHER_PYTHON) == ("1.0\n", "", 0)


def test_somebodys_own_venv_that_does_not_suit_is_left_alone(checkout):
    theirs = Path(checkout.venv.folder, "pyvenv.cfg")
    theirs.parent.mkdir()
    theirs.write_text("theirs")
    assert checkout.pretend_set_up()[0].startswith("1.0")
    assert theirs.read_text() == "theirs"


@pytest.mark.skipif(sys.version_info < (3, 11), reason="an older venv allows it")
def test_a_path_separator_in_the_path_is_named(checkout):
    checkout.root = checkout.root.rename(checkout.root.with_name(f"a{os.pathsep}b"))
    assert_refused(checkout.run(), f"contains the PATH separator {os.pathsep}")


def own_packages(checkout, version, has_pip):
    """A PYTHONPATH that stands for a Python's own packages."""
    site = checkout.wheels.with_name("site")
    shutil.unpack_archive(checkout.wheels / f"tiny-{version}-py3-none-any.whl", site, "zip")
    if has_pip:
        shutil.copytree(checkout.pip, site, dirs_exist_ok=True)
    return str(site)


@pytest.mark.parametrize("has_pip", [True, False])
def test_a_python_that_has_everything_needs_no_venv_and_no_network(checkout, offline, has_pip):
    checkout.require("tiny~=1.0", 'rare>=1; python_version >= "3"')
    site = own_packages(checkout, "1.0", has_pip)
    output, errors, status = checkout.run(PYTHONPATH=site, **offline)
    assert (output[:3], errors, status) == ("1.0", "", 0)
    assert not os.path.exists(checkout.venv.folder)
    assert checkout.run(PYTHONPATH=site) == ("1.0\n", "", 0)  # pip is not asked again.


def test_a_python_with_the_wrong_version_gets_a_venv_and_keeps_its_own(checkout):
    site = own_packages(checkout, "1.0", has_pip=True)
    assert checkout.run(PYTHONPATH=site)[0].startswith("1.0")
    checkout.require("tiny!=1.0")
    assert checkout.set_up(PYTHONPATH=site)[0].startswith("2.0")
    assert Path(site, "tiny.py").read_text() == "VERSION = '1.0'"


def test_a_changed_line_that_is_met_already_needs_no_network(checkout, offline):
    checkout.pretend_set_up()
    checkout.require("tiny>=0.9")
    assert checkout.set_up(**offline)[0].startswith("1.0")
    assert checkout.run() == ("1.0\n", "", 0)


def test_an_optional_package_with_no_wheel_is_left_out_until_the_stamp_is_deleted(checkout):
    checkout.require("tiny==1.0", 'rare; python_version >= "3"', 'usual; python_version >= "3"')
    write_wheel(checkout.wheels, "usual", "1.0")
    output, errors, _ = checkout.set_up()
    assert output.startswith("1.0")
    assert "rare is left out" in errors
    assert Path(checkout.venv.packages, "usual.py").exists()
    assert checkout.run() == ("1.0\n", "", 0)

    write_wheel(checkout.wheels, "rare", "1.0")
    os.remove(checkout.venv.stamp)
    checkout.set_up()
    assert Path(checkout.venv.packages, "rare.py").exists()


def test_no_network_is_explained_and_spoils_nothing(checkout, offline):
    checkout.pretend_set_up()
    checkout.require("tiny==3.0")
    outcome = checkout.set_up(**offline)
    assert_refused(outcome, "check your connection")
    assert "No matching distribution found for tiny==3.0" in outcome[1]
    checkout.require("tiny==1.0")
    assert checkout.run() == ("1.0\n", "", 0)


def test_a_failure_shows_the_last_lines_that_pip_printed(checkout):
    checkout.pretend_set_up()
    talkative = "for number in range(1, 21): print('line', number)\nraise SystemExit(1)"
    Path(checkout.venv.packages, "pip", "__init__.py").write_text(talkative)
    checkout.require("tiny==2.0")
    outcome = checkout.run()
    assert_refused(outcome, "pip said:\n\nline 13\n")
    assert "line 20\n" in outcome[1]


@posix_only
def test_a_read_only_folder_is_explained(checkout):
    checkout.root.chmod(0o555)
    give_up_root = """
import os
from cardgui.launch import install
lock = install._lock
install._lock = lambda venv: (os.getuid() or os.setuid(65534), lock(venv))[1]"""
    assert_refused(checkout.run(MISHAP=give_up_root), "somewhere you can write to")
    checkout.root.chmod(0o755)


def old_pythons():
    versions = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    return [path for old in ("2.7", "3.6", "3.9") for path in versions.glob(f"{old}.*/bin/python")]


@posix_only
@pytest.mark.parametrize("script", ["main.py", "tools/check.py"])
@pytest.mark.parametrize("python", old_pythons(), ids=lambda path: path.parts[-3])
def test_an_old_python_is_told_what_to_do(python, script):
    done = subprocess.run([python, "-B", ROOT / script], capture_output=True, text=True)
    assert_refused((done.stdout, done.stderr, done.returncode), "needs Python 3.10 or newer")


@pytest.mark.parametrize(
    ("folders", "met"),
    [
        (["pygame pygame_ce-2.5.10.dist-info"], True),
        (["pygame pygame_ce-2.5.8.dist-info", "pygame pygame-2.6.1.dist-info"], True),
        (["pygame pygame-2.6.1.dist-info"], False),
        (["pygame pygame-2.1.2.egg-info pygame_ce-2.5.8.dist-info"], False),
        (["pygame", "pygame pygame_ce-2.5.8.dist-info"], False),
    ],
)
def test_only_the_right_pygame_will_do(tmp_path, folders, met):
    paths = [tmp_path / str(number) for number in range(len(folders))]
    for path, entries in zip(paths, folders, strict=True):
        for entry in entries.split():
            (path / entry).mkdir(parents=True)
    assert are_present(["pygame-ce>=2.5.8,<3"], paths) is met
