import gzip
import json

import pytest

from tests.screens.test_score import Phone
from tutor.hosts.refusals import refusals_in
from tutor.present.language import translator
from tutor.present.pages import PAGES
from tutor.screens.backup.file import MAX_FILE_BYTES
from tutor.screens.backup.kinds import KINDS
from tutor.screens.backup.screen import BackupScreen
from tutor.screens.score.saving import STORAGE_KEY, UNREADABLE_KEY, read_notebook
from tutor.screens.screen import Act, Visit

t = translator("fa")


def secrets(**rooms):
    return json.dumps({"format": 1, "secrets": rooms})


def page_after(act, stored):
    screen = BackupScreen(Visit(t, stored=stored))
    screen.handle(act)
    return screen.render()


def saved(stored):
    content = page_after(Act("save"), stored).download.content
    return content.encode() if isinstance(content, str) else content


def restored(file, stored):
    page = page_after(Act("restore", file=file), stored)
    told = " ".join(refusals_in(page.body)) + page.announce
    return {key: text for key, text in (stored | page.store).items() if text is not None}, told


def test_the_page_opens_with_every_kind_and_every_page_stores_under_one():
    assert set(PAGES["backup"].keys) == {f"{kind.prefix}*" for kind in KINDS}
    prefixes = tuple(kind.prefix for kind in KINDS)
    assert all(key.startswith(prefixes) for page in PAGES.values() for key in page.keys)


def test_a_backup_is_merged_once_and_takes_nothing_of_other_sites():
    ours = Phone().win(0).stored | {"classroom.teacher": secrets(a="ours", b="ours")}
    theirs = Phone().win(1).stored | {"classroom.teacher": secrets(b="theirs", c="theirs"), "other": "x"}
    file = saved(theirs)
    merged, _ = restored(file, ours)
    notebook = read_notebook(merged[STORAGE_KEY])
    assert [game.winner for game in (notebook.game, *notebook.past)] == ["Ani", "Bob"]
    assert json.loads(merged["classroom.teacher"])["secrets"] == {"a": "ours", "b": "ours", "c": "theirs"}
    assert b"other" not in file
    again, news = restored(file, merged)
    assert again == merged
    assert t("backup.known", kind=t("backup.sheets")) in news


def test_a_damaged_part_is_named_and_the_rest_comes_in():
    ours = Phone().win(0).stored
    merged, news = restored(saved({STORAGE_KEY: "{", "classroom.student": secrets(a="x")}), ours)
    assert merged == ours | {"classroom.student": secrets(a="x")}
    assert t("backup.damaged", kind=t("backup.sheets")) in news
    assert restored(saved(ours), {STORAGE_KEY: "{"})[0] == ours | {UNREADABLE_KEY: "{"}


def test_a_damaged_lesson_is_told_of_and_the_other_lessons_come_in():
    whole = {"progress.a": json.dumps({"version": 1, "step": 2, "steps": 3, "right": 1, "asked": 1})}
    merged, news = restored(saved(whole | {"progress.b": "{"}), {})
    assert merged == whole
    assert news == t("backup.partly-damaged", kind=t("backup.progress"))


def test_a_backup_larger_than_a_page_takes_is_compressed():
    stored = {"classroom.teacher": secrets(a="x" * MAX_FILE_BYTES)}
    assert len(saved(stored)) < MAX_FILE_BYTES
    assert restored(saved(stored), {})[0] == stored


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_notepad_saved_again_opens(encoding):
    stored = Phone().win(0).stored
    assert restored(saved(stored).decode().replace("\n", "\r\n").encode(encoding), {})[0] == stored


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"", "foreign"),
        (b"[1]", "foreign"),
        (b'{"kind": "card-tutor backup", "format": 1, "entries": {"a": 1}}', "foreign"),
        (gzip.compress(b" " * 2**26, 1, mtime=0), "foreign"),
        (b'{"kind": "card-tutor backup", "format": 2}', "newer"),
        (b" " * (MAX_FILE_BYTES + 1), "too-large"),
    ],
    ids=["empty", "list", "number", "endless", "newer", "large"],
)
def test_another_file_is_refused_and_changes_nothing(file, message):
    assert restored(file, {"play.pace": "slow"}) == ({"play.pace": "slow"}, t(f"backup.{message}", limit=2))
