from tutor.present.html import ASSETS

# Where it stands between words only.
AWAY_FROM_NUMBERS = {"export/entrance.html", "rulebook/sheet.html"}


def test_no_middle_dot_stands_where_it_would_be_read_as_a_persian_zero():
    folder = ASSETS.parent / "templates"
    dotted = [path for path in folder.rglob("*.html") if "·" in path.read_text(encoding="utf-8")]
    assert {path.relative_to(folder).as_posix() for path in dotted} <= AWAY_FROM_NUMBERS
