"""What the real requirements.txt asks pip for."""

from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from cardgui.launch import install
from cardgui.launch.requirements import essential, name_of, read_requirements

LINES = read_requirements(str(Path(__file__).parents[2] / "requirements.txt"))


def test_no_package_brings_another_that_is_not_listed():
    needs = [need for line in essential(LINES) for need in requires(name_of(line)) or []]
    brought = {name_of(need) for need in needs if "extra" not in need}
    assert "fontpkg" in brought and brought <= set(map(name_of, LINES))


@pytest.mark.parametrize(
    ("python", "machine", "is_tried"),
    [("win-amd64", "AMD64", True), ("win-amd64", "ARM64", True), ("win-arm64", "ARM64", False)],
)
def test_accesskit_is_tried_wherever_its_wheel_runs(monkeypatch, python, machine, is_tried):
    monkeypatch.setattr(install.sysconfig, "get_platform", lambda: python)
    (line,) = (line for line in LINES if name_of(line) == "accesskit")
    marker = Requirement(install._for_this_python(line)).marker
    assert marker.evaluate({"platform_machine": machine}) == is_tried
