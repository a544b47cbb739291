"""The window is killed outright at 100 random moments of play, and loses nothing."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
KILLS = 100
RUNS = 2


@pytest.mark.skipif(sys.platform != "linux", reason="it forks a process that has loaded SDL")
@pytest.mark.parametrize("seed", range(RUNS))
def test_killed_outright(tmp_path, seed):
    path = os.pathsep.join([str(ROOT), str(ROOT / "tools")])
    command = [sys.executable, HERE / "killed_player.py", tmp_path, str(seed), str(KILLS // RUNS)]
    run = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 0, "no game was ever finished"
