"""A beginner sees one quiet mark; the note stands in full where a table agrees on its scoring."""

import re

from tests.screens.play.tab import Tab
from tests.screens.play.test_keeping import CASES

NOTE = "are a reconstruction"


def unfolded(tab):
    return re.sub(r'<details id="[\w-]+" class="source-note">.*?</details>', "", tab.body, flags=re.DOTALL)


def test_the_note_on_scoring_is_folded_until_a_table_chooses_its_scoring():
    tab = Tab("?game=paston")
    tab.do("file-open", file=(CASES / "paston-one-deal.toml").read_bytes())
    assert NOTE in tab.body and NOTE not in unfolded(tab)
    tab.do("panel", "sheet")
    assert 'id="sheet-note"' in tab.body and NOTE not in unfolded(tab)
    tab.do("panel", "scoring")
    assert NOTE in unfolded(tab)
