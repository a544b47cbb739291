"""The steps of a build. An archive reaches dist/ only when it has passed them all."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import BuildError, archive, trial
from bundle.licences import FILE_NAME as LICENCES
from cardgui import APP_NAME

HERE = Path(__file__).parent
WORK = HERE.parents[1] / "build" / "app"
DIST = HERE.parents[1] / "dist"
# Otherwise PyInstaller only warns when it cannot sign the app, which macOS then calls damaged.
STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}


def build() -> Path:
    """Build, pack and try the app, and return its archive in dist/. Raises BuildError if it
    fails.
    """
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    released = DIST / archive.file_name()
    released.unlink(missing_ok=True)

    print("== PyInstaller", flush=True)
    packed = WORK / released.name
    archive.pack(_freeze(), packed)
    archive.check_size(packed)

    print("== Playing the built app", flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "Jeux de cartes à Zürich")
        program = archive.unpack(packed, folder)
        print(trial.play([str(program)], folder))

    DIST.mkdir(exist_ok=True)
    return packed.replace(released)


def _freeze() -> Path:
    """Returns the folder that players get."""
    options = ["--log-level=WARN", f"--workpath={WORK}", f"--distpath={WORK / 'frozen'}"]
    # PyInstaller keeps its cache here, so that nothing is left from an earlier build.
    environment = dict(os.environ, PYINSTALLER_CONFIG_DIR=str(WORK / "cache"))
    environment.update(STRICT_SIGNING)
    command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "app.spec")]
    if subprocess.call(command, env=environment):
        raise BuildError("PyInstaller failed, for the reason above.")
    if sys.platform == "darwin":
        return WORK / "frozen" / f"{APP_NAME}.app"
    folder = WORK / "frozen" / APP_NAME
    (folder / "_internal" / LICENCES).replace(folder / LICENCES)
    return folder


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        built = build()
    except (BuildError, OSError) as error:
        sys.exit(f"The build failed. {error}")
    print(f"Built dist/{built.name}, {built.stat().st_size / archive.MEGABYTE:.1f} MB.")
