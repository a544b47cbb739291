"""Every stop of the tour says what its approved transcript says."""

from difflib import unified_diff

from transcripts import FOLDER, transcripts

REWRITE = "If this is meant, run `python3 tools/transcripts.py` and read `git diff`."


def test_every_screen_says_what_was_approved(tmp_path):
    approved = {path.stem: path.read_text("utf-8") for path in FOLDER.glob("*.txt")}
    differences = []
    for stop, said in transcripts(tmp_path):
        before = approved.pop(stop, "").splitlines()
        differences += unified_diff(before, said.splitlines(), stop, "on screen", n=1, lineterm="")
    differences += [f"{stop} has a transcript, but is not on the tour." for stop in approved]
    assert not differences, "\n".join([REWRITE, *differences])
