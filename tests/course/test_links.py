"""A lesson's link: short, exact, and good for ever."""

import hashlib
from random import Random

import pytest

from benchmarks.link_lengths import changed_copy, from_blank_page
from tests.screens.studio.tab import Tab
from tutor.classroom.homework.assignment import (
    LINK,
    Assignment,
    BadLink,
    Part,
    pack_assignment,
    short_link,
    unpack_assignment,
)
from tutor.classroom.homework.saved import stored_homework
from tutor.course import link_bases
from tutor.course.differences import difference, restored
from tutor.course.drafts import new_draft, write_draft
from tutor.course.library import library
from tutor.course.links import pack_lesson, short_word, unpack_lesson
from tutor.engine import Refused
from tutor.engine.links import deflate
from tutor.present.language import translator
from tutor.screens.screen import Act, Visit, open_screen

# The length and SHA-256 of the bases' file after each addition. People's links depend on every one.
RELEASED = [
    (87121, "90ff61f61503c082649b97b48e5834c9c1434669c2d539bc4dcdb7a8f29576e5"),
    (107421, "9265128e7b0770465c321a901ac35c1e698fd2c6d25869b44de1ce7b24a3eda3"),
]
SENT = (
    "2.eNoNxslygjAAANBf6XCmHQgkwDEhgARFkU1xPCAi-6qo9evbd3onDt6kVMvEnOO5OM-bL-k_HH86ccOr_1Y1EQEJAo6XFFmDQB"
    "EUwIsiz4GffNc-bZ99_PfTTz7ZmOpkG5nDrs8DP9qy37uLgWsYV1PpI1Krqh5MCLvrPWE9jItbnrykq05FRLBo7jUsW6SdLdgdQ9"
    "oenIzGwgIQ8FhymY3EZQKxPJjSRa6LeLnUCbXwIWg1lzrVUDu4C9c6OGb2Ah6loz7esGpYzKR1M0QRFueg2aLdlkYBLvqC2GZT6h"
    "Vu_FAb9Wo1ieF-Qq0pm-lmIsKIa1-fPYosesy9wIPuYB_KF75E1R1vJLuYknRIDNb5g9WGQbca9SvCuKOsBNz5fP4DnR1o5AZ"
)
SENT_LESSON = "89162352c5aa80c183a2cf7401be21121c256433e2198e54fadc774af653b98a"


@pytest.fixture
def other_bases(tmp_path, monkeypatch):
    """The file as another site has it: not there, until it is written."""
    monkeypatch.setattr(link_bases, "FILE", tmp_path / "bases.gz")
    link_bases.bases.cache_clear()
    yield link_bases.FILE
    link_bases.bases.cache_clear()


def students_page(word):
    return open_screen("assignment-own", Visit(translator("fa"), {}, f"hw={word}")).render().body


def test_the_bases_are_only_added_to():
    content = link_bases.FILE.read_bytes()
    assert [(size, hashlib.sha256(content[:size]).hexdigest()) for size, _ in RELEASED] == RELEASED
    assert len(content) == RELEASED[-1][0]


def test_a_link_that_was_sent_gives_the_same_text():
    (part,) = unpack_assignment(SENT).parts
    assert hashlib.sha256(part.source.encode()).hexdigest() == SENT_LESSON
    assert "<ct-lesson" in students_page(SENT)


@pytest.mark.slow
def test_a_changed_copy_of_any_built_in_lesson_has_a_short_link():
    for lesson in library().lessons():
        word = short_word(source := changed_copy(lesson))
        assert unpack_lesson(word) == source
        assert len(word) < 800, f"{lesson.id} needs a new base: run tutor.screens.studio.freezing"


def test_the_teachers_pages_give_a_qr_code_and_keep_the_whole_lesson():
    draft = new_draft(changed_copy(library().get("is-lansquenet-fair")))
    stored = {draft.key: write_draft(draft)}
    screen = open_screen("homework", Visit(translator("fa"), {"draft": draft.id}, "", stored))
    screen.handle(Act("create", fields={f"pick.draft-{draft.id}": "on"}))
    page = screen.render()
    (homework,) = stored_homework(page.store).values()
    assert "homework-qr" in page.body and homework.assignment.parts[0].source == draft.source
    assert unpack_assignment(LINK.search(page.body)[1]) == homework.assignment
    screen.handle(Act("file"))
    whole = LINK.search(screen.render().download.content)[1]
    assert whole.startswith("1.") and whole in page.store[homework.key]
    sharing = open_screen("studio", Visit(translator("fa"), {"draft": draft.id, "view": "share"}, "", stored))
    assert "studio-code" in sharing.render().body


def test_any_text_comes_back_from_its_difference():
    generator, base = Random(1), next(iter(link_bases.bases().values()))
    odd = [b"", b"@", b"@0+5", b"@@1+1", b"\r", b"\0", "ژ".encode()]
    for _ in range(200):
        lines = base.split(b"\n")
        for _ in range(generator.randrange(6)):
            at, start = generator.randint(0, len(lines)), generator.randint(0, len(lines))
            put = generator.choice([[], generator.sample(odd, 2), lines[start : start + 20]])
            lines[at : at + generator.randrange(20)] = put
        text = b"\n".join(lines)
        assert restored(difference(text, base), base, len(text)) == text


def test_a_cut_or_altered_link_never_gives_another_text():
    word = short_word(source := from_blank_page(1))
    assert word.startswith("2.")
    for end in range(len(word) - 1):
        with pytest.raises(Refused, match="mangled-link"):
            unpack_lesson(word[:end])
        try:
            assert unpack_lesson(f"{word[:end]}A{word[end + 1 :]}") == source
        except Refused as refusal:
            assert refusal.code in ("mangled-link", "newer-link")


def test_a_short_link_keeps_to_the_limits():
    base = max(link_bases.bases().values(), key=len)
    with pytest.raises(Refused, match="file-too-large"):
        unpack_lesson("2." + deflate(b"@0+999\n" * 5000, 9, base))
    parts = (Part("own", 0, 1, base.decode() * 30),) * 2
    with pytest.raises(BadLink, match="bad-link"):
        unpack_assignment(short_link(Assignment("0000000a", "", "", parts)))


def test_a_later_version_of_the_link_is_called_newer():
    with pytest.raises(Refused, match="newer-link"):
        unpack_lesson("3." + deflate(b"text"))


def test_an_older_site_says_that_the_link_is_newer(other_bases):
    other_bases.touch()
    link_bases.add_bases([b"another lesson"])
    assert 'data-fault="newer-link"' in students_page(SENT)
    tab = Tab(fragment="lesson=2." + deflate(b"text", 9, b"a later lesson"))
    assert tab.t("studio.problem.newer-link") in tab.page.body


def test_without_the_bases_links_are_whole_and_a_short_one_asks_for_the_line(other_bases):
    source = from_blank_page(5)
    homework = Assignment("0000000a", "", "", (Part("own", 0, 5, source),))
    assert short_word(source) == pack_lesson(source)
    assert unpack_assignment(short_link(homework)) == unpack_assignment(pack_assignment(homework)) == homework
    assert 'data-fault="reload"' in students_page(SENT)


def test_a_copy_of_the_lesson_with_points_names_no_fact_of_betting():
    source = changed_copy(library().get("is-lansquenet-fair-with-points"))
    assert "{match_10" in source and "{ruin" not in source and "{banker" not in source
