"""Cards that belong to no game in progress: the order of ranks, one trick, one hand."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.cards import Card, Suit
from tutor.present.language import Translator, Words
from tutor.present.scene.marks import NO_MARKS, Marks, Scene, compact, finish, names, spoken


class Row(NamedTuple):
    """Cards from left to right, under a title, and with a caption beneath each if there are any."""

    cards: Sequence[Card]
    title: str = ""
    captions: Sequence[str] = ()
    face_down: bool = False


def cards_scene(
    t: Translator, rows: Sequence[Row], *, trump: Suit | None = None, marks: Marks = NO_MARKS
) -> Scene:
    text = [] if trump is None else [t("table.say.trumps", suit=trump)]
    return finish(
        t,
        marks,
        (card for row in rows if not row.face_down for card in row.cards),
        text + [_describe(t, row) for row in rows],
        kind="cards",
        trump=trump is not None and {"suit": trump.letter, "title": t("table.trumps-are", suit=trump)},
        rows=[
            compact(
                cards=[""] * len(row.cards) if row.face_down else names(row.cards),
                title=row.title,
                captions=list(row.captions),
            )
            for row in rows
        ],
    )


def _describe(t: Translator, row: Row) -> str:
    cards: str
    if row.face_down:
        cards = t("table.say.face-down", count=len(row.cards))
    elif row.captions:
        captions = [*row.captions, *[""] * len(row.cards)]
        cards = t("table.comma").join(
            f"{caption} {spoken(t, [card])}".strip()
            for card, caption in zip(row.cards, captions, strict=False)
        )
    else:
        cards = spoken(t, row.cards)
    return t("table.say.titled", title=Words(row.title or t("table.cards")), cards=Words(cards))
