import csv
import io
import re
import shutil
from pathlib import Path

import openpyxl
import pytest

import tutor.course
from tutor.classroom.material import Experiment, material_read
from tutor.classroom.results import Tally
from tutor.classroom.spreadsheets import answers_csv, results_xlsx, tallies_csv
from tutor.classroom.store import RoomStore
from tutor.classroom.views import stage
from tutor.classroom.views.pool import pool_sentence
from tutor.classroom.views.teacher import join_address
from tutor.course import library as shelves
from tutor.course.reading import read_lesson
from tutor.present.language import translator
from tutor.present.lessons.checking import playable_lesson

EN = translator("en")
HOSTILE = '=1+1,"<img src=x>"'
STARTER = Path(tutor.course.__file__).parent / "starter"


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


def run_through(room, lang):
    """Every question is answered and revealed; no answer may show before that."""
    t = translator(lang)
    room.join("Ava")
    for slide in room.material.slides:
        room.teacher("go", slide.number)
        if not slide.choices:
            assert f'data-move="{slide.number}"' in room.seen_by("Ava", lang)
            continue
        room.student("Ava", "answer", next(iter(slide.choices)), step=slide.number)
        solution = stage.solution(t, slide)
        before = room.seen_by("Ava", lang) + room.projector(lang)
        assert not re.search(r'class="(btn )?(right|wrong)"', before)
        assert not solution.text or solution.text not in before
        room.teacher("reveal", slide.number)
        assert solution.text in room.projector(lang)
        assert "notice" in room.seen_by("Ava", lang)
        assert "href" not in room.seen_by("Ava", lang)
    room.teacher("go", room.material.end)
    assert t("classroom.student.over") in room.seen_by("Ava", lang)
    assert t("classroom.student.over") in room.projector(lang)


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("lesson", ["is-lansquenet-fair", "paston-in-one-period"])
def test_a_ready_lesson_runs_and_keeps_its_answers_back(open_class, lesson, lang):
    run_through(open_class(lesson), lang)


def test_every_built_in_lesson_and_example_runs(open_class):
    for lesson in shelves.library().lessons():
        if lesson.kind != "puzzle" or lesson.number == 1:
            run_through(open_class(lesson.id), "fa" if lesson.number % 2 else "en")


def test_right_and_wrong_answers_look_alike_before_the_reveal(fair):
    step = fair.step("derive")
    fair.teacher("go", step)
    seen = set()
    for choice in (1, 2, 3):
        fair.student("Ava", "answer", choice, step=step)
        seen.add(re.sub(r'aria-pressed="\w+"', "", fair.seen_by("Ava")))
    assert len(seen) == 1


def test_the_closing_score_leaves_out_what_was_never_revealed(fair):
    step = fair.step("derive")
    fair.teacher("go", step)
    fair.student("Ava", "answer", 3, step=step)
    fair.teacher("go", fair.material.end)
    scored = EN("course.player.score", asked=1, right=1)
    assert scored not in fair.seen_by("Ava")
    fair.teacher("reveal", step)
    assert scored in fair.seen_by("Ava")


def test_hidden_hands_are_not_sent(open_class):
    room = open_class("paston-in-one-period")
    room.join("Ava")
    room.teacher("go", room.step("play"))
    seen = room.seen_by("Ava")
    assert "&#34;AD&#34;" in seen
    assert "&#34;QD&#34;" not in seen


def test_at_their_own_pace_a_wrong_try_is_explained_without_the_answer(fair):
    step = fair.step("derive")
    fair.teacher("go", step)
    fair.teacher("own-pace", 1)
    done = stage.solution(EN, fair.material.slide(step)).text
    fair.student("Ava", "answer", 1, step=step)
    assert EN("ready.is-lansquenet-fair.derive.banker.reply")[-40:] in fair.seen_by("Ava")
    assert done not in fair.seen_by("Ava")
    fair.student("Ava", "answer", 3, step=step)
    assert done in fair.seen_by("Ava")


def test_the_exact_value_waits_for_its_step(fair):
    fair.student("Ava", "deal", 10, batches="0")
    fair.teacher("go", fair.step("pool"))
    assert "9/17" not in fair.projector() + fair.seen_by("Ava")
    fair.teacher("go", fair.step("exact"))
    assert "9/17" in fair.projector()


@pytest.mark.parametrize(
    ("shown", "tally", "finding"),
    [
        ("pool", Tally(50, 6, 44), "undecided"),
        ("pool", Tally(2350, 300, 2350), "above"),
        ("pool", Tally(10, 0, 90), "below"),
        ("exact", Tally(50, 6, 44), "holds"),
        ("exact", Tally(90, 0, 10), "misses"),
    ],
)
def test_the_pool_says_what_its_interval_shows(shown, tally, finding):
    sentence = pool_sentence(EN, Experiment(1, 1), shown, tally)
    assert sentence.endswith(EN(f"classroom.pool.{finding}", exact="9/17"))


def test_the_invitation_has_a_qr_code_or_says_what_to_do(fair):
    assert "192.168.1.20:8501/join" in fair.projector()
    assert "room-qr" in fair.projector()
    assert fair.key not in fair.projector() + join_address("http://site/", fair.room)
    assert "<span>--host</span> <span>0.0.0.0</span></code>" in fair.projector(sites=())
    assert "room-qr" not in fair.projector(sites=())


def test_a_nickname_stays_text_on_the_page_and_in_the_csv(fair):
    fair.join(HOSTILE)
    fair.teacher("go", 1)
    fair.student(HOSTILE, "answer", 2, step=1)
    fair.student(HOSTILE, "tally", matched="4", ties="1", losses="2")
    fair.teacher("paper", 1, losses="3")
    assert "<img" not in fair.seen_by(HOSTILE) + fair.projector()
    assert "&lt;img" in fair.projector()
    _, silent, voter = rows_of(answers_csv(EN, fair.store, fair.room))
    assert silent[:2] == ["Ava", ""]
    assert [*voter[:2], *voter[3:6]] == [f"'{HOSTILE}", "1", "No, it favours the banker", "vote", "1"]
    assert voter[2].endswith("wins. Is this game fair?")
    assert rows_of(tallies_csv(EN, fair.store, fair.room))[1:] == [
        [f"'{HOSTILE}", "real cards", "7", "5", "1", "2"],
        ["Tally 1", "paper tally", "3", "0", "0", "3"],
    ]


def test_the_workbook_keeps_a_fraction_as_text_and_runs_right_to_left_in_persian(fair):
    step = next(slide.number for slide in fair.material.slides if "9/17" in str(labels_of(slide)))
    fair.teacher("go", step)
    fair.student("Ava", "answer", fair.material.slide(step).right[0], step=step)
    fair.student("Ava", "tally", matched="4")
    english, persian = (
        openpyxl.load_workbook(io.BytesIO(results_xlsx(translator(lang), fair.store, fair.room)))
        for lang in ("en", "fa")
    )
    assert [english["Answers"][cell].value for cell in ("B2", "D2", "E2")] == [step, "9/17", "right"]
    assert english["Tallies"]["C2"].value == 4
    assert [sheet.sheet_view.rightToLeft for sheet in persian] == [True] * 5


def labels_of(slide):
    return [option.label.striptags() for option in stage.question(EN, slide, narrated=False).options]


def own_lesson(step):
    text = f'format = 1\ngame = "lansquenet"\nplayers = ["A", "B"]\n[[step]]\ntext = "Well?"\n{step}'
    lesson, problems = read_lesson(text, "uploaded.toml")
    assert not problems
    return lesson


@pytest.mark.parametrize("own_pace", [0, 1])
def test_a_chart_waits_until_its_question_is_answered(open_class, own_pace):
    room = open_class(own_lesson('chart = "edge"\noptions = ["Yes", "No"]\nanswer = 1'))
    room.join("Ava")
    room.teacher("go", 1)
    room.teacher("own-pace", own_pace)
    room.student("Ava", "answer", 2, step=1)
    chart = stage.chart(EN, room.material.slide(1))
    assert chart not in room.projector() + room.seen_by("Ava")
    assert EN("classroom.student.look-up") not in room.seen_by("Ava")
    if own_pace:
        room.student("Ava", "answer", 1, step=1)
    else:
        room.teacher("reveal", 1)
    assert chart in (room.seen_by("Ava") if own_pace else room.projector())


def test_of_several_right_answers_each_student_hears_of_their_own(open_class):
    options = 'options = ["Hearts", "Diamonds", "Clubs"]\nanswer = [1, 2]'
    room = open_class(own_lesson(f'{options}\nreplies = ["Hearts it is.", "Diamonds it is.", "No."]'))
    room.teacher("go", 1)
    for nickname, choice in (("Ava", 2), ("Ben", 3)):
        room.join(nickname)
        room.student(nickname, "answer", choice, step=1)
    room.teacher("reveal", 1)
    assert "Diamonds it is." in room.seen_by("Ava")
    assert "Hearts it is." not in room.seen_by("Ava")
    assert "Hearts it is." in room.seen_by("Ben")


def test_a_room_keeps_its_lesson_when_the_file_changes_or_goes(store, open_class, monkeypatch, tmp_path):
    vote = own_lesson('options = ["Tea", "Coffee"]')
    course = shutil.copytree(STARTER, tmp_path / "course")
    (course / vote.file).write_text(vote.source, encoding="utf-8")
    edited = shutil.copytree(course, tmp_path / "edited")
    (edited / vote.file).write_text(own_lesson('options = ["Coffee", "Tea"]').source, encoding="utf-8")
    monkeypatch.setenv(shelves.COURSE_VARIABLE, str(course))
    rooms = {lesson.id: open_class(lesson.id) for lesson in shelves.library().own.lessons}
    for room in rooms.values():
        run_through(room, "en")
    room = rooms[vote.id]
    for folder in (str(edited), ""):
        monkeypatch.setenv(shelves.COURSE_VARIABLE, folder)
        material_read.cache_clear()
        room.store = RoomStore(store.database, store.rooms.clock)
        assert rows_of(answers_csv(EN, room.store, room.room))[1][3] == "Tea"
        room.teacher("go", 1)
        assert "Coffee" in room.projector()


def test_side_by_side_a_room_joins_answers_and_ends_in_both_languages(fair):
    def twins():
        found = re.findall(r'data-twin lang="fa" dir="rtl">(.*?)</(?:span|div)>', fair.projector(), re.DOTALL)
        return " ".join(found)

    fa = translator("fa")
    assert fa("classroom.invite.scan") in twins() and "لانسکونت" in twins()
    asked = next(slide for slide in fair.material.slides if slide.right)
    fair.teacher("go", asked.number)
    fair.teacher("reveal", asked.number)
    assert 'class="notice good"' in twins()
    fair.teacher("go", fair.material.end)
    assert fa("classroom.student.over") in twins()


def test_a_question_with_one_language_and_no_explanation_is_shown_once_and_names_its_answer(open_class):
    head = 'format = 1\ntitle = "Mine"\ngame = "lansquenet"\nplayers = ["A", "B"]\n'
    step = '[[step]]\ntext = "Fair?"\noptions = ["yes", "no"]\nanswer = "no"\n'
    room = open_class(playable_lesson(head + step))
    room.join("Ava")
    room.teacher("go", 1)
    assert room.projector().count("Fair?") == 1
    room.teacher("reveal", 1)
    assert "Answer: no" in room.seen_by("Ava").striptags().replace("\u2068", "")
