"""The terminal games, through the real command."""

import io
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardgui.catalogue import GAMES
from cardgui.cli import main
from cardgui.model import TwentyOne

ROOT = Path(__file__).parents[2]
SEEDS = ROOT / "seeds"
COMMAND = [sys.executable, "main.py"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def run(*arguments, typed=b"", command=COMMAND, **environment):
    """The output of a run that must end well."""
    done = subprocess.run(
        [*command, *arguments],
        input=typed,
        capture_output=True,
        cwd=ROOT,
        env=os.environ | environment,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode(errors="replace").replace("\r\n", "\n")


@pytest.fixture
def play(monkeypatch, capsys):
    """The lines of a game on its seed's deck, without the cost of a new process."""

    def play(game, answers, *flags):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        deck = [game, "--deck", str(SEEDS / f"{game}.deck")] if game else []
        assert main([*deck, "--text", *flags]) == 0
        return [line.rstrip() for line in capsys.readouterr().out.splitlines()]

    return play


def transcript(seed):
    return (SEEDS / f"{seed}.out").read_text()


@pytest.mark.parametrize(
    ("game", "seed"),
    [
        ("twenty-one", "twenty-one"),
        ("trick", "trick"),
        ("pick-a-card", "pick-a-card"),
        ("pick-a-card", "balanced-tree"),
        ("pick-a-card", "chain-tree"),
        ("blackjack", "blackjack"),
        ("any-place", "any-place"),
        ("open-cards", "open-cards"),
        ("court", "court"),
    ],
)
def test_each_seed_prints_its_transcript(game, seed):
    typed = (SEEDS / f"{seed}.in").read_bytes()
    assert run(game, "--text", "--deck", f"seeds/{seed}.deck", typed=typed) == transcript(seed)


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("ascii", "\r")]
)
def test_answers_saved_by_other_editors(encoding, ending):
    typed = ending.join(["1", "2", "1", "N"]).encode(encoding)
    assert run("trick", "--text", "--deck", "seeds/trick.deck", typed=typed) == transcript("trick")


def test_it_needs_no_installed_package_and_stores_nothing(tmp_path):
    homes = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]
    output = run(
        *("twenty-one", "--text", "--coach"),
        typed=b"stay\nn\n",
        command=[sys.executable, "-S", "-E", "main.py"],
        **dict.fromkeys(homes, str(tmp_path)),
    )
    assert output.endswith("PLAY AGAIN? (Y/N) n\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("encoding", ["utf-8:strict", "cp1252", "cp437", "ascii"])
def test_undecodable_bytes_are_one_more_wrong_answer(encoding):
    typed = b"\x81\xff\x00\n" + "♠\n".encode() + b"stay\n"
    output = run("twenty-one", "--text", typed=typed, PYTHONIOENCODING=encoding)
    assert output.count("Unrecognized input") == 2
    assert "COMPUTER'S TURN" in output


def test_a_closed_pipe_ends_it_quietly():
    with subprocess.Popen([*COMMAND, "trick", "--text"], cwd=ROOT, **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"1\n2\n1\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_gets_a_message():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*COMMAND, "--text"], cwd=ROOT, **PIPES | {"stdout": full})
    assert done.returncode == 1
    assert done.stderr.count(b"\n") == 1
    assert b"write its output" in done.stderr


@posix_only
def test_ctrl_c_ends_it_quietly():
    def listen_for_ctrl_c():  # A shell's background jobs start out ignoring it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, "trick", "--text"]
    with subprocess.Popen(command, cwd=ROOT, preexec_fn=listen_for_ctrl_c, **PIPES) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@posix_only
def test_a_keyboards_answers_are_not_echoed_twice():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"stay\nn\n")
    command = [*COMMAND, "twenty-one", "--text"]
    output = subprocess.check_output(command, stdin=terminal, cwd=ROOT, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert b"HIT or STAY? \nCOMPUTER'S TURN" in output


@pytest.mark.parametrize("game", ["twenty-one", "trick", "pick-a-card"])
def test_input_may_end_at_any_prompt(play, game):
    answers = (SEEDS / f"{game}.in").read_text().split()
    for given in range(len(answers)):
        assert transcript(game).startswith("\n".join(play(game, answers[:given])))


def test_no_input_at_all(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["trick", "--text"]) == 0
    assert capsys.readouterr().out.endswith("Which column is your card in? \n")


@pytest.mark.parametrize(
    ("game", "before", "prompt", "wrong"),
    [
        ("twenty-one", [], "HIT or STAY?", ["H", "", "hit me"]),
        ("twenty-one", ["stay"], "PLAY AGAIN? (Y/N)", ["yes", ""]),
        ("trick", [], "Which column is your card in?", ["4", "0", "01", "column 1", ""]),
        ("pick-a-card", [], "VERSION A (STACK) OR B (QUEUE)?", ["C", "stack", ""]),
        ("pick-a-card", ["a", "1"], "SWITCH VERSION? (Y/N)", ["1", ""]),
        ("pick-a-card", ["a", "1", "n"], "PICK A CARD (1-5):", ["6", "switch", ""]),
    ],
)
def test_a_wrong_answer_gets_the_prompt_again(play, game, before, prompt, wrong):
    expected = [
        line for each in wrong for line in (f"{prompt} {each}".strip(), "Unrecognized input")
    ]
    assert play(game, before + wrong) == [*play(game, before)[:-1], *expected, prompt]


def test_a_huge_line_is_one_wrong_answer(play):
    assert play("trick", ["1" * 100_000]).count("Unrecognized input") == 1


def test_any_case_and_surrounding_spaces(play):
    assert "7 of Clubs 13" in play("twenty-one", ["  hIt\t"])


def test_an_empty_line_skips_the_highest_and_lowest_card(play):
    rounds = (SEEDS / "pick-a-card.in").read_text().split()[:-2]
    assert play("pick-a-card", [*rounds, "3", "", "n"])[-4:] == [
        "ENTER 2 TO SEE THE HIGHEST AND LOWEST CARD: 3",
        "Unrecognized input",
        "ENTER 2 TO SEE THE HIGHEST AND LOWEST CARD:",
        "PLAY AGAIN? (Y/N) n",
    ]


def test_answers_that_fit_no_card(play):
    assert play("trick", "211n")[-2:] == [
        "No card fits those three answers.",
        "PLAY AGAIN? (Y/N) n",
    ]


def test_the_coach_speaks_before_each_choice(play):
    lines = play("twenty-one", ["hit", "?", "stay", "n"], "--coach")
    second = "COACH: HIT wins 27.90%, STAY wins 29.54%, the next card busts 40.82%"
    assert [lines[at - 1] for at, line in enumerate(lines) if line.startswith("HIT or")] == [
        "COACH: HIT wins 40.37%, STAY wins 29.24%, the next card busts 0.00%",
        second,
        second,
    ]


def test_the_menu_leads_to_each_game_and_back(play):
    lines = play(None, ["9", "1", "stay", "n", "2", "1", "1", "1", "n", "3"])
    assert lines[:4] == ["CARD TABLE", "1: Twenty-One", "2: The 21 Card Trick", "3: Pick A Card"]
    assert lines.count("CARD TABLE") == 3
    assert {"LET'S PLAY 21!", "No card fits those three answers.", "PICK A CARD"} < set(lines)
    assert play(None, ["q", "1"])[-1] == f"CHOOSE A GAME (1-{len(GAMES)}), OR Q TO QUIT: q"


def test_chosen_cards_go_to_the_first_game_opened(play, monkeypatch):
    monkeypatch.setattr("cardgui.model.core.dealer.random_deal_number", lambda: 7)
    answers = ["1", "stay", "n", "1"]
    lines = play(None, answers, "--deck", str(SEEDS / "twenty-one.deck"))
    first_cards = [lines[at + 1] for at, line in enumerate(lines) if line == "YOUR TURN"]
    assert first_cards[0] == "5 of Diamonds 5"
    assert first_cards[1].startswith(str(TwentyOne(7).view.player.faces[0]))


def test_a_numbered_deal_has_the_models_cards(play):
    first, second = TwentyOne(2024).view.player.faces
    lines = play(None, [], "twenty-one", "--deal", "2,024")
    assert [line.rsplit(maxsplit=1)[0] for line in lines[3:5]] == [str(first), str(second)]
