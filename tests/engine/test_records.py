import base64
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine import Record, Refused, final_state, read_record, write_record
from tutor.engine.links import pack_record, unpack_record
from tutor.present.language import languages, translator
from tutor.present.narration import explain

SAMPLES = [
    path.read_text(encoding="utf-8") for path in sorted((Path(__file__).parents[1] / "cases").glob("*.toml"))
]
HEAD = 'format = 1\ngame = "lansquenet"\nplayers = ["A", "علی رضا"]\n'


def refusal_of(read, data):
    try:
        final_state(read(data))
    except Refused as refusal:
        assert all(explain(translator(lang), refusal) for lang in languages())
        return refusal
    return None


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  a   BANK\t۱٬۰۰۰ ", "A bank 1000"),
        ("\u200fعلي  رضا\u200e bet ٥٠", "علی رضا bet 50"),
        ("TURN t♥️ q♠︎ ۱۰d ♣7, 2 c", "turn 10H QS 10D 7C 2C"),
    ],
)
def test_input_is_forgiving_and_output_canonical(typed, canonical):
    assert read_record(f'{HEAD}actions = ["{typed}"]').actions == (canonical,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_editor_may_save_it(encoding):
    assert read_record(
        ("\u200f" + HEAD).lstrip("\u200f").replace("\n", "\r\n").encode(encoding)
    ) == read_record(HEAD)


def test_marks_between_values_are_ignored():
    assert read_record(HEAD.replace(", ", ",\u200f ")) == read_record(HEAD)


def test_a_name_may_hold_an_action_word():
    record = Record("lansquenet", ("Deal Two", "Deal Two bet"), ("deal two bank 5", "deal two bet bet 5"))
    assert final_state(record).bets == (0, 5)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "empty-file"),
        (b"\x89PNG\r\n", "not-text"),
        (HEAD + "#" * 2**21, "file-too-large"),
        (HEAD + "actions = [" + '"A pass",' * 50_001 + "]", "too-many-actions"),
        (HEAD.replace('"A"', ",".join(f'"P{n}"' for n in range(100))), "too-many-players"),
        (HEAD + f'actions = ["A bank {"9" * 31}"]', "too-many-digits"),
        (HEAD + f"[rules]\ndecks = {'9' * 5000}", "too-many-digits"),
        (HEAD + f"[rules]\ndecks = 0x{'f' * 5000}", "house-range"),
        (HEAD + "actions = " + "[" * 5000, "nested-too-deep"),
        (HEAD + "a." * 100_000 + "a = 1", "nested-too-deep"),
        (HEAD + "".join(f"[t{n}.a.b.c.d.e.f.g.h]\n" for n in range(60_000)), "too-many-keys"),
        (HEAD + 'actions = ["' + '\\"' * 500_000, "toml-cut-short"),
        (HEAD + 'actions = ["A bank ten"]', "not-a-number"),
        (HEAD + 'actions = ["Z bank 1"]', "unknown-player"),
        (HEAD + 'actions = ["A bnak 1"]', "unknown-verb"),
        (HEAD + "actions = [1]", "needs-texts"),
        (HEAD + "actions = [“A bank 1”]", "toml-quotes"),
        (HEAD + "[rules]\ndecks = ۲", "toml-digits"),
        (HEAD + "[rules]\ndecks = true", "house-range"),
        (HEAD + 'actions = ["A bank 1",', "toml-cut-short"),
        (HEAD.replace("1", "2") + "newer = 1", "unknown-format"),
        (HEAD.replace('"A"', '"علي  رضا"'), "repeated-name"),
        (HEAD.replace('"A"', '"Turn"'), "reserved-name"),
        (HEAD.replace('"A"', '" \u200f"'), "empty-name"),
    ],
    ids=lambda value: value if len(value) < 20 and isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_its_cause(text, code):
    assert refusal_of(read_record, text).code == code


def test_an_unknown_word_suggests_the_nearest():
    assert refusal_of(read_record, HEAD + "actoins = []").facts["nearest"] == "actions"
    assert refusal_of(read_record, HEAD + "[rules]\ndeck = 1").facts["nearest"] == "decks"


def test_the_first_fault_is_the_one_reported():
    assert refusal_of(read_record, HEAD + 'actions = ["A bank 0", "nonsense"]').action == 1


def test_a_link_cannot_unpack_beyond_the_limit():
    bomb = "1." + base64.urlsafe_b64encode(zlib.compress(b" " * 2**25)).decode()
    assert refusal_of(unpack_record, bomb).code == "file-too-large"


@settings(max_examples=400)
@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 500),
    st.integers(0, 12),
    st.text(max_size=6) | st.from_regex(r"[ -~]{0,4}", fullmatch=True),
)
def test_a_mangled_record_is_read_or_refused(sample, place, cut, insert):
    text = sample[:place] + insert + sample[place + cut :]
    if refusal_of(read_record, text) is None:
        assert read_record(write_record(read_record(text))) == read_record(text)


@given(st.integers(0, 150), st.text(max_size=3))
def test_a_mangled_link_is_refused_or_unchanged(place, insert):
    record = read_record(SAMPLES[0])
    word = pack_record(record)
    word = word[:place] + insert + word[place + 1 :]
    assert refusal_of(unpack_record, word) or unpack_record(word) == record


@given(st.lists(st.text(min_size=1, max_size=8), min_size=2, max_size=4))
def test_any_accepted_names_survive_a_file(names):
    record = Record("lansquenet", tuple(names), (f"{names[0]} bank 5", f"{names[1]} bet 5"))
    if not refusal_of(lambda same: same, record):
        assert read_record(write_record(record)) == record
