"""Small course files for tests."""

from tutor.course.library import Library, library, read_course
from tutor.course.reading import read_lesson
from tutor.course.runner import run_lesson
from tutor.present.language import translator
from tutor.present.lessons.checking import course_problems, describe

LANSQUENET = 'format = 1\ngame = "lansquenet"\n'
PASTON = 'format = 1\ngame = "paston"\n'
DEAL = (
    "deal AC KC QC JC 10C AD JD 9D 8D 7S / KD 10D 7D AS 9S 8S AH QH JH 7H / "
    "KS QS JS 10S 8C QD KH 10H 9H 8H / 9C 7C"
)
AUCTION = [DEAL, "C bid paston", "A bid glitch", "B pass", "C pass"]
CLUB_LED = [*AUCTION, "A discard 7C 7S", "A declare dineri", "B whist", "C whist", "A play AC"]


def frames_of(text):
    lesson, problems = read_lesson(text, "lesson.toml")
    assert not problems
    frames, problems = run_lesson(lesson)
    assert not problems
    return frames


def site_with(folder, **files):
    for name, content in files.items():
        (folder / f"{name}.toml").write_bytes(content.encode() if isinstance(content, str) else content)
    return Library(library().built_in, read_course(folder))


def complaints(site, lang="en"):
    return [describe(translator(lang), problem) for problem in course_problems(site, site.own)]
