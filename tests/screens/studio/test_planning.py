"""A copy's plan, notes and worksheet, changed in the studio."""

import html
import re

import pytest

from tests.screens.studio.tab import Tab
from tutor.classroom.material import material_of
from tutor.classroom.notes import desk_notes
from tutor.classroom.plan import ready_plans
from tutor.course.document import read_document, write_document
from tutor.course.links import for_sharing
from tutor.present.lessons.checking import playable_lesson

FAIR = "is-lansquenet-fair-with-points"


def fields(tab):
    found = re.findall(
        r'data-do="(write:\d+:\w+:plan:[^"]+)"[^>]*>\n(.*?)</textarea>', tab.page.body, re.DOTALL
    )
    return {act: html.unescape(words) for act, words in found}


def paper(tab, sheet):
    return str(tab.view(sheet).page.body).partition("<article")[2]


def desk(tab, step):
    material = material_of(playable_lesson(tab.source))
    return desk_notes(tab.t, material, material.slide(step))


@pytest.mark.parametrize("lesson_id", ready_plans())
def test_every_ready_text_has_a_field_and_prints_the_same_when_it_is_the_teachers(lesson_id):
    tab = Tab("fa", copy=lesson_id)
    before, ready = tab.source, fields(tab)
    sheets = [paper(tab, sheet) for sheet in ("plan", "key")]
    tab.act("select:0")
    ready |= fields(tab)
    assert sum(not words for words in ready.values()) <= 1 and len(ready) > 20
    document = read_document(before)
    named = {act.rpartition(":")[2]: {"fa": words} for act, words in ready.items()}
    document.steps[0].put("notes", named.pop("notes"))
    document.head.put("plan_words", named)
    other = Tab("fa")
    other.act("upload", "a.toml", write_document(document).encode())
    assert [paper(other, sheet) for sheet in ("plan", "key")] == sheets
    other.act("select:0")
    assert other.problems == []
    act, words = ready.popitem()
    tab.act(act, words + "!")
    tab.act(act, words)
    assert tab.source == before


def test_notes_reach_the_plan_and_the_desk_but_not_the_students():
    tab = Tab(copy=FAIR)
    ready = desk(tab, 2)
    tab.act("write:1:en:plan:notes", "Ask <b>Sara</b> about {tie_chance}")
    tab.act("write:3:en:plan:notes", "Go slowly")
    assert "Ask &lt;b&gt;Sara&lt;/b&gt; about" in desk(tab, 1) and "{" not in desk(tab, 1)
    assert desk(tab, 2) == ready and desk(tab, 3) == f"{ready}<p>Go slowly</p>"
    assert desk(tab, 1) in paper(tab, "plan") and "<b>Step 3</b></p><p>Go slowly" in paper(tab, "plan")
    assert "Sara" not in paper(Tab("fa", tab.stored, **tab.params), "plan")
    assert "Sara" in for_sharing(tab.source) and "Sara" not in for_sharing(tab.source, to_students=True)
    tab.act("write:1:en:plan:notes", "")
    assert desk(tab, 1) == ""


def test_a_lesson_with_no_plan_has_notes_too():
    tab = Tab(new="paston")
    tab.do("write:en:text", "Hello")
    tab.do("write:en:plan:notes", "Wait for {nothing}")
    assert "Wait for" in desk(tab, 1) and len(tab.problems) == 1


def test_the_worksheet_and_the_plan_take_the_teachers_words_and_minutes():
    tab = Tab(copy=FAIR)
    questions = paper(tab, "worksheet").count("<li>")
    tab.act("select:0")
    assert "{ruin" not in tab.page.body and "{banker" not in tab.page.body
    tab.do("write:en:plan:sheet-tie", "Two <i>queens</i>?")
    tab.do("write:en:plan:sheet-tie-done", "It is {tie_chance:.1%}")
    tab.do("write:en:plan:sheet-advice", "")
    tab.do("write:en:plan:vote-title", "Hands up")
    tab.do("minutes:vote", "۱۰")
    tab.reload()
    assert tab.problems == [] and write_document(read_document(tab.source)) == tab.source
    sheet, key = paper(tab, "worksheet"), paper(tab, "key")
    assert "Two &lt;i&gt;queens" in sheet and sheet.count("<li>") == questions - 1
    assert re.search(r"It is \S*5\.9%", re.sub("<[^>]*>", "", key)) and "A friend says" not in key
    assert "Hands up" in paper(tab, "plan")
    assert material_of(playable_lesson(tab.source)).plan.parts[1].starts_at == 10
    tab.do("write:en:plan:sheet-tie", "{tie_chanse}")
    tab.do("minutes:vote", "soon")
    assert len(tab.problems) == 2
