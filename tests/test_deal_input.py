import json
import os
import unicodedata
import zipfile
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgui.deal_input import DealInputError, parse_deal_number, read_deck_file
from cardgui.deal_input.text import LARGEST_FILE
from cardgui.model.core.cards import FRESH_DECK

EXAMPLES = Path(__file__).with_name("deck-files")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Save text or bytes as a deck file, and read it back as one string of codes a deal."""
    path = tmp_path_factory.mktemp("decks") / "my.deck"

    def save_and_read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [" ".join(card.code for card in deal) for deal in read_deck_file(path)]

    return save_and_read


def refusal(reader, source):
    with pytest.raises(DealInputError) as caught:
        reader(source)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 250
    return message


@pytest.mark.parametrize(
    "text",
    [
        "QS 10H",
        "qs th",
        "Q♠ 10♥",
        "Q♠\ufe0f T♥\ufe0f",
        "Q♤10♡",
        "Q Spades 10 Hearts",
        "Queen of Spades ten of hearts",
        "QUEEN OF SPADES, Ten ♥.",
        "Q,Spades\n10,Hearts",
        "QS\u00a010H",
        "Queen\u00a0of\u202fSpades\u200b 10H",
        "QS,10H",
        "QS;10H;;",
        "\tQS\t\t10H",
        "QS\n\n10H\n",
        "QS\r\n10H\r\n\x1a",
        "QS\r10H\r",
        "QS\u202810H",
        '"QS","","10H"\n,,\n',
        "['QS', '10H']",
        "(“QS”) {‘10H’}",
        "ＱＳ，１０Ｈ",
        "sep=;\nQS;10H",
        '"# A title, with a comma",,\nQS # not KS\n10H#AD',
        "---\nQS 10H\n---\n",
        "#TODO!\n#NAME of the deck\nQS # was #N/A\n10H",
        "SQ ht",
        "SpadesQ heart10",
        "♠\ufe0fQ♥\ufe0f0",
        "♤ Queen ♡ ten",
        "Spades,Queen\nHearts,10",
        "S\tQ\nH\t10",
        "spades:Q hearts: 10",
        "QS 0 of Hearts",
        "🂭🂺",
        "Cards:\nQS 10H",
        "Suit;Rank;;\nSpades;Queen;;\n;;;\nHearts;10;;",
        "rank  suit\nQ     S\n10    H",
        "Card Suit\tcard_rank\nS\tQ\nH\t10",
        "value,suit\nQueen,Spades\n10,Hearts",
        "id,value,name,suit\n2,10,Queen,Spades\n3,5,10,Hearts",
        ',rank,suit,note\n0,Q,S,"black, and unlucky"\n1,10,H,',
        "card,points\nQueen of Spades,13\n10H,1",
        "card points\nQS 13\n10H 1",
        "QS,13\n10H,-1",
        "Spades Queen 4.5\nHearts 10 0",
        "Queen of Spades: 10\n10 of Hearts: 10",
        '[{"suit": "S", "value": "QUEEN"}, {"suit": "H", "value": 10}]',
        '[{"Name": "Queen", "Suit": "♠", "Value": 10}, {"card": "10H", "colour": "#f00"}]',
        '{"rank": "Q", "suit": "S"}\r\n{"rank": 10, "suit": "H"}\r\n',
        '{"name": "Mine", "jokers": [], "cards": ["QS", "10H"]}',
        "1. Queen of Spades\n2. 10 of Hearts",
        "1) QS\n2) 10H",
        "(1) QS\n(2) 10H",
        "01: Q♠\n02: 10♥",
        "1.0,QS\n2.0,10H",
        "1.QS\n2.10H",
        "1-QS\n2-10H",
        "1 – QS\n2 – 10H",
        "1st QS\n2nd 10H",
        "No. 1 QS\nNo. 2 10H",
        "Card 1: QS\nCard 2: 10H",
        "#1 QS\n#2 10H # last",
        "#1 of my decks\nQS 10H",
        "0,Q,S\n1,10,H",
        "1,Spades,Q\n2,Hearts,10",
        "1\tQS\t13\n2\t10H\t1",
        "#,Card\n1,QS\n2,10H",
        "Position Card\n1 QS\n2 10H",
        'note;rank;suit\r\n"one\r\n\r\n""two""";Q;S\r\n;10;H',
        '"rank","suit","my\nnote"\nQ,S,"x #1\nb"\n10,H,5" tall',
        'rank,suit,note\nQ,S,"stray\n10,H,quotes"',
        '{"cards": [{"code": "QS", "images": ["a.png"], "value": "QUEEN"}, {"code": "0H"}]}',
        "12S H10",
        "12 of Spades, 10 of Hearts",
        "1. 12 S\n2. 10 H",
        "Card 1: S12\nCard 2: H10",
        "number,suit\n12,S\n10,H",
        "number,title,suit\n1,Queen,S\n2,ten,H",
        "rank,name,suit,seat\n11,Queen,S,D1\n10,ten,H,D12",
        '[{"number": 12, "suit": "S"}, {"rank": 10, "suit": "H", "color": "Red"}]',
        "Black,Q,S\nRed,10,H",
        "Q,black,S\n10,red,H",
        "1,Q,S,13,black\n2,10,H,1,red",
        "black QS, red 10H",
        "QS (black)\n10H",
        "back,card\nred,QS\nblack,10H",
        "```\nQS 10H\n```",
        "~~~text\r\nQS 10H\r\n~~~\r\n",
        "```QS\n10H```",
        '```json\n[{"code": "QS"}, {"code": "10H"}]\n```\n',
        "QS (top card) 10H [not the KS]",
        "12S (top card)\n10H",
        "QS (10H)",
        "Queen (of Spades), 10 (Hearts)",
        "QS (my queen), 13\n10H, 1",
        'rank,suit\nQ (high),S\n10,"Hearts (the last, at last)"',
        "card,note\nQS,KS (was here)\n10H,",
        "A deck for Zoë's class\nWeek 2,,\n\nrank,suit\nQ,S\n10,H",
        "Cards: Monday\nrank,suit\nQ,S\n10,H",
        "Deck 1 (13 cards)\nQS 10H",
        "Here it is:\n```csv\ncolor;value;suit\nblack;12;S\nred;10;H (last)\n```",
    ],
)
def test_every_way_of_writing_reads_alike(read, text):
    assert read(text) == ["QS 10H"]


# Every other example lists KS 10H 3D.
OTHER_CARDS = {
    "ace-as-14.csv": "AC 9H QD 2S",
    "colour-under-a-header.csv": "KH 5C AD 8S",
    "colour-without-a-header.csv": "JC 6H AS 3D",
    "pasted-with-a-fence.txt": "KC 4D 9H",
    "ranks-1-to-13.txt": "KH AC 7D JS 4H",
    "remarks.txt": "7C 2H KD",
    "title-above-the-header.csv": "6S QH 3C",
}


@pytest.mark.parametrize("path", sorted(EXAMPLES.iterdir()), ids=lambda path: path.name)
def test_the_example_files(path):
    if path.name.startswith("refuse"):
        assert '"#N/A" is a spreadsheet\'s error value' in refusal(read_deck_file, path)
    elif path.name.startswith("shoe"):
        assert "8S is listed twice" in refusal(read_deck_file, path)
        [shoe] = read_deck_file(path, decks=3)
        assert [card.code for card in shoe] == ["8S", "6H", "8S", "KD", "3C", "8S"]
        message = refusal(partial(read_deck_file, decks=2), path)
        assert "line 1: 8S is listed 3 times, which is too many for a shoe of 2 decks" in message
    else:
        [deal] = read_deck_file(path)
        assert " ".join(card.code for card in deal) == OTHER_CARDS.get(path.name, "KS 10H 3D")


def character(card):
    knight = card.rank > 11  # Unicode has one between the Jack and the Queen.
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + knight)


@pytest.mark.parametrize(
    "spell",
    [
        str,
        character,
        lambda card: card.code,
        lambda card: card.suit + card.index[-1],
        lambda card: f"{card.rank} {card.suit}",
        lambda card: f"{card.rank},{card.suit_name}\n",
        lambda card: f"{14 if card.rank == 1 else card.rank}{card.suit}",
        lambda card: f"{card},{'red' if card.suit in 'HD' else 'black'}\n",
        lambda card: f"{card.index} {card.suit_name}",
        lambda card: f"{card.suit_name}:{str(card).split()[0]}",
        lambda card: f"{str(card).split()[0]},{card.suit_name},{min(card.rank, 10)}\n",
        lambda card: f"{FRESH_DECK.index(card) + 1}. {card}\n",
        lambda card: json.dumps({"rank": card.index, "suit": card.suit}) + "\n",
    ],
)
def test_all_52_cards_in_each_spelling(read, spell):
    assert read(" ".join(map(spell, FRESH_DECK))) == [" ".join(card.code for card in FRESH_DECK)]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_encodings(read, encoding, mark):
    assert read(f"{mark}# Zoë's deck\r\nQ♠ 10H\r\n".encode(encoding)) == ["QS 10H"]


@pytest.mark.parametrize(
    "content",
    [
        "# Zoë’s deck… 5€\nQS 10H".encode("cp1252"),
        "# Колода\nQS 10H".encode("cp1251"),
        "# トランプの表\nQS 10H".encode("cp932"),
        "# café\n".encode("cp1252") + "Q♠ 10♥".encode(),
        "QS 10H".encode("utf-32"),
    ],
)
def test_other_encodings(read, content):
    assert read(content) == ["QS 10H"]


@pytest.mark.parametrize(
    "divider", ["---", " ----- ", '"---",,', "---;---", "—", "--- # next", "---\n\n---"]
)
def test_a_divider_starts_the_next_deal(read, divider):
    assert read(f"QS 10H\n{divider}\nQS") == ["QS 10H", "QS"]


def test_ranks_on_successive_lines_are_not_counts(read):
    assert read("2 Hearts\n3 Hearts\n4 Hearts") == ["2H 3H 4H"]
    assert read("1 Hearts\n2 Hearts") == ["AH 2H"]
    assert read("0 Hearts\n2 Hearts") == ["10H 2H"]
    assert read("1 2 Hearts\n2 3 Hearts") == ["2H 3H"]


def test_a_count_may_start_again_or_go_on_in_the_next_deal(read):
    assert read("1. QS\n2. KS\n---\n1. AS\n---\n2. QS") == ["QS KS", "AS", "QS"]


def test_a_header_serves_every_deal_and_may_be_repeated(read):
    assert read("suit,rank\nS,Q\n---\nH,10\n---\nsuit,rank\nS,Q") == ["QS", "10H", "QS"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("QS\r\n\r\n10H ZZ", 'line 3: "ZZ" is not a card'),
        ("My deck\nQS", 'line 1: "My" is not a card'),
        ("Kings\nQS", 'line 1: "Kings" is not a card'),
        ("Queen of Spuds", '"Queen of Spuds" is not a card'),
        ("AS Q", '"Q" is not a card'),
        ("Spades", '"Spades" is not a card'),
        ("QS\n\x1b[31mKS", 'line 2: "\\x1b" is not a card'),
        ("15H", '"15H" is not a card'),
        ("1H 5S\n---\n14D", "line 3: The file has both 1 and 14"),
        ("rank,suit\n14,S\n1,H", "line 3: The file has both 1 and 14"),
        ("0 H\n1 H\n2 H", "line 2: The ranks seem to be counted from 0"),
        ('[{"rank": 12, "suit": "S"}, {"rank": 0, "suit": "S"}]', "entry 2: The ranks seem"),
        ("Q,S,black\n10,H,Black", 'line 2: The colour "Black" does not match the suit of 10H'),
        ("colour,number,suit\nred,5,C", 'line 2: The colour "red" does not match the suit of 5C'),
        ("QS black red", '"red" is not a card'),
        ("QS\nred", 'line 2: "red" is not a card'),
        ("QS (KS, XS)", '"XS" is not a card'),
        ("('Q', 'S'), ('X', 'H')", '"X" is not a card'),
        ("QS\nrank,suit\n10,H", 'line 2: "rank" is not a card'),
        ("rank,x,suit\nQ,y,S\nsuit,rank\nH,10", 'line 3: "suit rank" is not a card'),
        ("```csv\nQS\nXS\n```", 'line 3: "XS" is not a card'),
        ("13,Spades,5\n12,Hearts,4", "Either number could be the rank"),
        ('{"KS": 1, "QH": 2}', 'The cards are keys, such as "KS"'),
        ('{"deck": {"king_of_spades": {"points": 10}}}', "The cards are keys"),
        ('{"Ace of Spades": [1, 11], "2 of Spades": [2]}', "The cards are keys"),
        ("QS\n—\n10H".encode("cp1252"), 'line 2: "\ufffd" has a character that cannot be read'),
        ("Q? 10?", "save the file as UTF-8"),
        ("QS --- KS", "on a line of its own"),
        ("QS\nKS\nq♠", "line 3: QS is listed twice"),
        ("QS\nKS QS", "already has it, on line 1"),
        ("QS 🂬", '"🂬" is not a card'),
        ("QS 🃏", '"🃏" is not a card'),
        ("♠ A K Q", '"K Q" is not a card'),
        ("QS 10", '"10" is not a card'),
        ("QS 10\nKS 10H", 'line 1: "10" is not a card'),
        ("QS,10\nKS,10\nXS,10", 'line 3: "XS" is not a card'),
        ("QS,10\nKS,10\n,Spades,10", 'line 3: "Spades" is not a card'),
        ("# Mine\n2,Spades,5\n3,Hearts,4", "line 2: Either number could be the rank"),
        ("Spades,2,5\nHearts,3,4", "Either number could be the rank"),
        ("rank,suit\nQ,S\n15,H", 'line 3: "15 H" is not a card'),
        ("rank,suit\nQ,S,10,H", "line 2: This row has a cell with no name"),
        ("card,card\nQS,10H", "line 2: This row has a cell with no name"),
        ("card,other\nQS,10H", "could be 10H or QS"),
        ("card,suit\nQS,Hearts", "could be QH or QS"),
        ("QS,card\n10H", '"card" is not a card'),
        ("rank,suit", "no cards"),
        (
            "1. QS\n2. KS\n4. AS",
            "line 3: The rows are numbered, so this one should have the number 3",
        ),
        ("1. XS\n2. KS", 'line 1: "XS" is not a card'),
        ("1. QS\nKS", "line 2: The rows are numbered"),
        ("1. QS\n2 Hearts", 'line 2: "Hearts" is not a card'),
        ("1,Spades,5\n2,Spades,6", "Either number could be the rank"),
        ("1 QS 27 KS\n2 AS 28 2S", "the number 1 and then one card"),
        ("#1 of my decks", "no cards"),
        ('rank,suit,note\nQ,S,"a\nb"\n15,H', 'line 4: "15 H" is not a card'),
        ('[{"code": "KS"}, {"title": "Q", "suit": "S", "value": 10}]', "entry 2: This could be"),
        ('[{"code": "KS"}, {"code": "KS"}]', "in entry 1"),
        ('[{"rank": "K"}]', 'entry 1: "K" is not a card'),
        ('{"north": ["KS"], "south": ["QS"]}', "More than one list"),
        ('[{"code": "KS"},\n{"code" "QS"}]', "broken at line 2"),
        pytest.param('{"cards":' + "[" * 200_000, "nests too deeply", id="deep JSON"),
        pytest.param("rank,suit\n" + "x" * 200_000, "huge cell", id="a huge cell"),
        ('QS\n"#DIV/0!",10H', 'line 2: "#DIV/0!" is a spreadsheet'),
        ("#REF!\nQS", '"#REF!" is a spreadsheet'),
        ("QS\t#NAME?", '"#NAME?" is a spreadsheet'),
        ("QS;#NV;10H", '"#NV" is a spreadsheet'),
        ("", "no cards"),
        ("# QS\n---\n,,\n", "no cards"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary"),
        (bytes(100), "binary"),
        pytest.param("x" * 500_000, 'xxx..." is not a card', id="a huge word"),
        pytest.param("QS".ljust(LARGEST_FILE + 1), "larger than 1 MB", id="a huge file"),
    ],
)
def test_a_faulty_file_gets_its_cause(read, content, cause):
    message = refusal(read, content)
    assert cause in message
    assert "my.deck" in message


def test_a_file_of_exactly_the_limit_is_read(read):
    assert read("QS".ljust(LARGEST_FILE)) == ["QS"]


def test_a_workbook_is_refused_with_what_to_do(tmp_path):
    with zipfile.ZipFile(tmp_path / "deck.xlsx", "w") as workbook:
        workbook.writestr("sheet1.xml", "QS 10H")
    assert "plain text or CSV" in refusal(read_deck_file, tmp_path / "deck.xlsx")


def test_a_folder_and_a_missing_file(tmp_path):
    assert "is a folder" in refusal(read_deck_file, tmp_path)
    for name in "absent.deck", "nul\0.deck", "caf\udce9.deck":
        assert "no such file" in refusal(read_deck_file, tmp_path / name)


def test_a_file_that_the_system_will_not_open(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "locked.deck").write_text("QS")
    monkeypatch.setattr("cardgui.deal_input.text.open", refuse, raising=False)
    assert "Permission denied" in refusal(read_deck_file, tmp_path / "locked.deck")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not an ordinary file" in refusal(read_deck_file, tmp_path / "pipe")


def test_a_run_of_accents_is_never_normalised_whole(read, monkeypatch):
    """Python sorts such a run in quadratic time, in one call that stops every other thread."""
    lengths = []
    normalize = unicodedata.normalize

    def counting(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", counting)
    assert "is not a card" in refusal(read, "Q" + "\u0301\u0316" * 10_000)
    assert max(lengths) < 1000


PIECES = [*'QS0 ♠🂮-—#,;:\t\r\n"?.[]{}', "10", " of ", "---", "#N/A", "rank", "suit", "card", "sep="]
JSON = st.recursive(
    st.sampled_from(["K", "S", "QS", "", 10, 2.5, None, True]),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["rank", "suit", "code", "x"]), inner)
    ),
)


@st.composite
def damaged_examples(draw):
    data = draw(st.sampled_from(sorted(EXAMPLES.iterdir()))).read_bytes()
    start = draw(st.integers(0, len(data)))
    patch = draw(st.binary(max_size=3) | st.sampled_from(PIECES).map(str.encode))
    return data[:start] + patch + data[start + draw(st.integers(0, 3)) :]


@pytest.mark.parametrize(
    "contents",
    [
        st.binary(),
        st.lists(st.sampled_from(PIECES)).map("".join),
        JSON.map(json.dumps),
        damaged_examples(),
    ],
    ids=["bytes", "pieces", "JSON", "damaged examples"],
)
@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(data=st.data())
def test_any_content_gives_cards_or_one_printable_line(read, contents, data):
    try:
        deals = [deal.split() for deal in read(data.draw(contents))]
    except DealInputError as error:
        assert str(error).isprintable()
        assert "my.deck" in str(error)
    else:
        assert deals
        assert all(0 < len(deal) == len(set(deal)) for deal in deals)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("0", 0),
        ("999999999", 999_999_999),
        (" 42\r\n", 42),
        ("\u202a42\u202c", 42),
        ("0000000042", 42),
        ("#42", 42),
        ("Deal 42", 42),
        ("deal #42", 42),
        ("Deal number: 42", 42),
        ("４２", 42),
        ("1,234", 1234),
        ("1,234,567", 1_234_567),
        ("1.234.567", 1_234_567),
        ("1'234'567", 1_234_567),
        ("Deal 123 456\u202f789", 123_456_789),
    ],
)
def test_deal_numbers(text, number):
    assert parse_deal_number(text) == number


@pytest.mark.parametrize(
    "text",
    ["abc", "-1", "1.5", "1.234", "1,23", "0,123", "1,234.567", "12 34", "1e5", "10²", "#", "4\n2"],
)
def test_what_is_not_a_deal_number(text):
    assert "is not a deal number" in refusal(parse_deal_number, text)


def test_a_deal_number_too_long_or_missing():
    for text in "1000000000", "1,000,000,000", "9" * 100_000:
        assert "too long" in refusal(parse_deal_number, text)
    assert "missing" in refusal(parse_deal_number, "  ")
