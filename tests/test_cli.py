import io
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardgui import __version__
from cardgui.cli import main
from cardgui.deal_input import read_deck_file
from cardgui.storage.opening import Opening

ROOT = Path(__file__).parents[1]
DECK = str(ROOT / "seeds" / "twenty-one.deck")
SHOE = str(ROOT / "tests" / "deck-files" / "shoe-with-repeats.deck")
STATUS = 7


@pytest.fixture
def start(monkeypatch):
    """Run the command with stand-ins for all it can start. Notes each call, and each error."""
    seen = SimpleNamespace(calls=[], errors=[])

    def stand_in(name):
        def call(*arguments, **options):
            seen.calls.append(name)
            seen.arguments = arguments
            return STATUS

        return call

    for module, names in {
        "cardgui.gui.start": ["run"],
        "cardgui.storage.export": ["print_history"],
        "cardgui.launch.shortcut": ["install_shortcut", "remove_shortcut"],
    }.items():
        functions = {name: stand_in(name) for name in names}
        monkeypatch.setitem(sys.modules, module, SimpleNamespace(**functions))
    monkeypatch.setattr("cardgui.launch.report.tell_error", seen.errors.append)
    monkeypatch.setattr("cardgui.gui.shell.memory.tune_interpreter", lambda: None)
    monkeypatch.setattr(sys, "stdin", io.StringIO())

    def start(*argv):
        seen.status = main(argv, prepare=stand_in("prepare"))
        return seen

    return start


@pytest.mark.parametrize(
    ("argv", "calls", "status"),
    [
        ([], ["prepare", "run"], STATUS),
        (["trick"], ["prepare", "run"], STATUS),
        (["--history"], ["prepare", "print_history"], STATUS),
        (["--install-shortcut"], ["prepare", "install_shortcut"], STATUS),
        (["--remove-shortcut"], ["remove_shortcut"], STATUS),
        (["--text"], [], 0),
        (["--help"], [], 0),
        (["--version"], [], 0),
    ],
)
def test_dependencies_are_prepared_only_where_needed(start, argv, calls, status):
    seen = start(*argv)
    assert (seen.calls, seen.status, seen.errors) == (calls, status, [])


def test_the_window_gets_the_game_the_deal_and_the_coach(start):
    seen = start("--deal", "#42", "twenty-one", "--coach")
    assert seen.arguments[1] == Opening("twenty-one", deal=42, coach=True)


def test_the_window_gets_a_deck_without_a_game(start):
    seen = start("--deck", DECK)
    assert seen.arguments[1] == Opening(stacks=read_deck_file(DECK))


def test_a_start_that_an_open_window_answers_opens_none(start, monkeypatch):
    monkeypatch.setattr("cardgui.storage.handover.hand_over", lambda lock, opening: True)
    seen = start("trick")
    assert (seen.status, seen.calls) == (0, ["prepare"])


def test_a_ready_made_deck_is_found_from_any_folder_unless_one_has_ones_own(
    start, monkeypatch, tmp_path, capsys
):
    monkeypatch.chdir(tmp_path)
    play = ("twenty-one", "--text", "--deck")
    assert start(*play, "seeds/twenty-one.deck").status == 0
    assert "5 of Diamonds 5" in capsys.readouterr().out
    assert '"seeds/mine.deck"' in start(*play, "seeds/mine.deck").errors[0]
    (tmp_path / "seeds").mkdir()
    (tmp_path / "seeds" / "twenty-one.deck").write_text("KS")
    assert start(*play, "seeds/twenty-one.deck").status == 0
    assert "King of Spades 10" in capsys.readouterr().out


def test_the_terminal_refuses_too_few_decks_for_a_shoe_by_name(start, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("2\n6\n\n\n\n10\nsplit\n"))
    assert start("blackjack", "--text", "--deck", SHOE).status == 0
    output = capsys.readouterr().out
    assert "[2] 2\n8S is listed 3 times, which is too many for a shoe of 2 decks.\nDECKS" in output
    assert "SHUFFLING 312 CARDS" in output and output.count("8 of Spades") >= 2


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["poker"], "no game called 'poker'; choose from twenty-one, trick, pick-a-card"),
        ([""], "no game called ''"),
        (["trick", "trick"], "unrecognized arguments: trick"),
        (["--tex"], "unrecognized arguments: --tex"),
        (["--deal"], "expected one argument"),
        (["--deal", "1", "--deck", DECK], "give one of them"),
        (["--deal", "1", "--deal", "2"], "give one of them"),
        (["trick", "--coach"], "trick has no coach"),
        (["--history", "--text"], "--history must be used on its own"),
        (["trick", "--install-shortcut"], "on its own"),
        (["--install-shortcut", "--remove-shortcut"], "on its own"),
        (["--deal", "-5"], '"-5" is not a deal number'),
        (["--deal", ""], "deal number is missing"),
        (["--deal=--"], "deal number"),
        (["--text", "--deal", "1234567890"], "too long"),
        (["twenty-one", "--deck", SHOE], "8S is listed twice"),
        (["--deck", SHOE], "8S is listed twice"),
        (["--deck", ""], "no such file"),
        (["--text", "--deck", str(ROOT)], "is a folder"),
    ],
)
def test_bad_arguments_get_one_message_and_nothing_else(start, capsys, argv, cause):
    seen = start(*argv)
    assert (seen.status, seen.calls, capsys.readouterr().out) == (2, [], "")
    (message,) = seen.errors
    assert cause in message


def test_a_windowed_app_has_no_streams(start, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert start("--version").status == 0
    seen = start("--text")
    assert seen.status == 2
    assert "needs a terminal" in seen.errors[0]


def python(*arguments, cwd=ROOT):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)


def test_the_module_runs_as_a_command():
    assert python("-m", "cardgui", "--version").stdout == f"Card Table {__version__}\n"


def test_the_real_command_refuses_a_bad_deck_from_any_folder(tmp_path):
    (tmp_path / "class.deck").write_text("QS\nKS XX\n")
    done = python(str(ROOT / "main.py"), "trick", "--deck", "class.deck", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith('In "class.deck", line 2: "XX" is not a card.')
    assert done.stderr.count("\n") == 1


def test_a_plain_start_does_not_pay_for_argparse():
    done = python(
        "-c",
        "import sys, types; from cardgui.cli import main;"
        "sys.modules['cardgui.gui.start'] = types.SimpleNamespace(run=lambda *a, **k: 0);"
        "print(main([]), 'argparse' in sys.modules)",
    )
    assert done.stdout == "0 False\n"
