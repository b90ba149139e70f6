import os
import subprocess
import sys

import pytest

from tests.course.authoring import LANSQUENET, complaints, frames_of, site_with
from tutor.cli import main
from tutor.course.files import MAX_FILES
from tutor.course.forgiving import parse_course_file
from tutor.course.library import library
from tutor.course.parsing import parse_lesson
from tutor.course.reading import read_lesson
from tutor.engine import RULES, Refused
from tutor.present.lessons.checking import check_text

LESSON = LANSQUENET + '[[step]]\ntext = "Hello"\n'


def test_every_problem_is_reported_at_once_with_its_place(tmp_path):
    mistakes = """
        teaches = ["lansquenet.bet-limits"]
        [[step]]
        text = "{bnak}"
        actions = ["A bank 100", "B bet 50", "C bet 70", "D pass"]
        [[step]]
        txet = "Hello"
        [[quiz]]
        from = "start"
        text = "{bank:9999999999}"
        options = ["a", "b"]
        answer = 3
    """
    found = complaints(site_with(tmp_path, one=LANSQUENET + mistakes, two="format = 2", three="game = ["))
    expected = [
        ("one.toml, “teaches”", "lansquenet.bet-limit”"),
        ("one.toml, step 1, action 3: C bets 70", "only 50"),
        ("one.toml, step 1, action 4", "D pass"),
        ("one.toml, step 1, “text”", "“bank”"),
        ("one.toml, step 2", "“text”"),
        ("one.toml, quiz question 1, “answer”", "1 to 2"),
        ("one.toml, quiz question 1, “text”", "format"),
        ("three.toml, line 1", "ends too soon"),
        ("two.toml", "format “2”"),
    ]
    for line, (place, cause) in zip(found, expected, strict=True):
        assert line.startswith(place) and cause in line


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('accept = "A bank 5"\nchoices = "A bank 6"\nask = "bank"', "one thing"),
        ('choices = ["A bank 5"]', "accept"),
        ('accept = "legal"', "choices"),
        ('choices = ["A bank 0"]\naccept = "A bank 0"', "“accept”, action 1"),
        ('ask = "bank"\nwrong = [0, 5]', "is the right answer"),
        ('ask = "winnings"', "no value"),
        ('from = "nowhere"', "No earlier step"),
        ('seat = "Z"', "not at the table"),
        ('see = "nothing"', "no lesson"),
        ("rules = {decks = 9}", "decks"),
        ('title = "x"', "Move it to the top"),
        ('[rules]\nhint = "x"', "“hint” stands below the line [rules]"),
        ('hint.english = "x"', "language code"),
    ],
)
def test_a_mistake_in_a_step_is_named_once(tmp_path, keys, cause):
    (complaint,) = complaints(site_with(tmp_path, lesson=LESSON + keys))
    assert cause in complaint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_word_processors_quotes_and_persian_digits_work(encoding):
    typed = (
        "Format = ۱\r\ngame = “Lansquenet”\r\n# it’s “fine”\r\n[[Step]]\r\n"
        'text = “Say “۱۲”, then go”\r\nhint = "۳، ۴ “as is”"\r\nactions = [“A bank ۱۰”، ‘B bet 4’]\r\n'
        'options = [{en = “a”, fa = “ب”}، "b”]\r\nanswer = ۲'
    )
    (frame,) = frames_of(typed.encode(encoding))
    assert (frame.state.bets, frame.task.main) == ((0, 4, 0), 1)
    assert (frame.text.written, frame.hint.written) == ((("", "Say “۱۲”, then go"),), (("", "۳، ۴ “as is”"),))


def test_a_saved_game_is_an_example_as_it_stands(tmp_path):
    site = site_with(tmp_path, game=LANSQUENET + 'players = ["X", "Y"]\nactions = ["X bank 5", "Y pass"]')
    assert (complaints(site), site.get("own-game").kind) == ([], "example")


def test_files_go_by_their_numbers_and_may_not_share_a_name(tmp_path):
    site = site_with(tmp_path, **dict.fromkeys(["10-ten", "۲-two", "1-one", "11-One"], LESSON))
    assert [lesson.id for lesson in site.own.lessons] == ["own-one", "own-two", "own-ten"]
    assert "same address" in complaints(site)[0]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_nothing_outside_the_folder_is_read(tmp_path):
    folder, outside = tmp_path / "course", tmp_path / "course-outside"
    folder.mkdir()
    outside.mkdir()
    (outside / "secret.toml").write_text(LESSON)
    (folder / "file.toml").symlink_to(outside / "secret.toml")
    (folder / "folder").symlink_to(outside)
    (folder / "loop.toml").symlink_to(folder / "loop.toml")
    os.mkfifo(folder / "pipe.toml")
    site = site_with(folder, inside=LESSON)
    assert [lesson.id for lesson in site.own.lessons] == ["own-inside"]
    assert ["leads out" in line for line in complaints(site)] == [True, True, False, False]


def test_limits_are_named(tmp_path):
    long = site_with(tmp_path, steps=LANSQUENET + "[[step]]\n" * 501, size=LESSON + "#" * 3_000_000)
    assert ["2 MiB" in line or "500 steps" in line for line in complaints(long)] == [True, True]
    many = site_with(tmp_path, **{f"n{number}": "" for number in range(MAX_FILES)})
    assert "500 files" in complaints(many)[0]


def test_a_rule_leads_to_a_lesson_that_teaches_it():
    assert all(rule in library().teaching(rule).rules_taught for rule in RULES)
    assert library().teaching("paston.nothing") is None


@pytest.mark.parametrize("names", [("lesson 1", "lesson 2", "lesson 10"), ("درس ۱", "درس 2", "درس ۱۰")])
def test_a_number_anywhere_in_a_name_sets_the_order(tmp_path, names):
    site = site_with(tmp_path, **dict.fromkeys(names, LESSON))
    assert [lesson.file for lesson in site.own.lessons] == [f"{name}.toml" for name in names]


def test_editors_leftovers_are_ignored_and_other_files_are_named(tmp_path, capsys):
    for name in ("01-betting.toml", "~$-betting.toml", "Thumbs.db", ".DS_Store", "02-other.txt"):
        (tmp_path / name).write_text(LESSON if name[0] == "0" else "\0")
    assert main(["check", str(tmp_path), "--lang", "en"]) == 0
    (notice,) = capsys.readouterr().err.splitlines()
    assert "02-other.txt" in notice and "Thumbs" not in notice and "betting" not in notice


def test_a_course_inside_a_course_is_named_as_that(tmp_path):
    (tmp_path / "copy").mkdir()
    files = {"one": LESSON, "copy/one": LESSON, "copy/course": "format = 1"}
    (complaint,) = complaints(site_with(tmp_path, **files))
    assert complaint.startswith("copy: ") and "another course" in complaint


def test_a_key_in_the_wrong_part_of_the_file_gets_that_as_its_only_cause(tmp_path):
    under_rules = LANSQUENET + '[rules]\ndecks = 1\nactions = ["A bank 5"]'
    above_steps = LANSQUENET + 'hint = "x"\n[[step]]\ntext = "x"'
    first, second = complaints(site_with(tmp_path, a=under_rules, b=above_steps))
    assert "“actions” stands below the line [rules]" in first and "“hint” is for one step" in second


def test_angled_quotes_work_and_stay_inside_a_text():
    typed = '[[step]]\ntext = «بگویید «پاس»، بعد بروید»\nhint = "«x»، «y»"\noptions = [«بله»، »نه«]'
    (frame,) = frames_of(LANSQUENET + typed)
    texts = [frame.text, frame.hint, *(choice.label for choice in frame.task.choices)]
    assert [text.written[0][1] for text in texts] == ["بگویید «پاس»، بعد بروید", "«x»، «y»", "بله", "نه"]


def test_a_lesson_is_read_and_checked_from_its_text_alone():
    lesson, problems = check_text(LESSON + 'actions = "A bank 5"\nhint = "{bnak}"\nsee = "paston-made"')
    assert [(one.place.key, one.refusal.code) for one in problems] == [("hint", "unknown-fact")]
    assert read_lesson(lesson.source, lesson.file)[0].steps == lesson.steps


def test_opening_a_lesson_reads_few_files_and_needs_no_compiled_package():
    program = """
import sys
sys.modules.update(dict.fromkeys(("pydantic", "numpy", "numba", "plotly", "rapidfuzz")))
from tutor.course import library
from tutor.present.language import translator
from tutor.present.html import live_url
from tutor.present.lessons.pages import drill_page, lesson_page
t, site = translator("fa"), library.library()
assert "<ct-lesson" in lesson_page(t, live_url(t), site, site.get("paston-quick-start")).body
assert "<ct-lesson" in drill_page(t, live_url(t), "score").body
# Its own, the two other ways in, and the lesson that it leads to.
assert library._read_built_in.cache_info().currsize == 4
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    "more",
    [
        '[[quiz]]\ntext = "a"\n[[step]]\ntext = "b"\n[step.hint]\nen = "c"\n',
        'hint = """\n[[step]]\ntext = "inside a string"\n"""\n',
        '[[quiz]]\n[step.hint]\nen = "of the step before"\n',
        "[rules]\ndecks = 1\n[[step]]\n[rules]\n",
        "[[step]]\ntext = “curly”\n",
    ],
)
def test_reading_a_step_at_a_time_gives_what_reading_the_whole_file_gives(more):
    def outcome(parse):
        try:
            return parse(LESSON + more)
        except Refused as refusal:
            return refusal.code, refusal.line

    assert outcome(parse_lesson) == outcome(parse_lesson) == outcome(parse_course_file)
