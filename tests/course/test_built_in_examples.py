"""The worked examples end as the rules say, and their card play is sound."""

import pytest

from tutor.analysis.paston.solver import open_value
from tutor.course.frames import Frame
from tutor.course.library import library
from tutor.course.runner import run_lesson
from tutor.engine import final_state, lansquenet, paston, replay


def frames_of(example: str) -> tuple[Frame, ...]:
    lesson = library().get(example)
    assert lesson is not None
    return run_lesson(lesson).frames


def frame_at(example: str, step: str) -> Frame:
    return next(frame for frame in frames_of(example) if frame.id == step)


@pytest.mark.parametrize(
    ("example", "step", "net", "sales"),
    [
        ("a-to-f", "loss", (350, 0, -50, 50, -400, 50), 1),
        ("a-to-f", "other-loss", (350, 0, -50, 50, -350, 0), 1),
        ("tie-example", "loss", (0, -5, 5), 0),
        ("whole-bank", "paid", (-60, 0, 0, 60, 0), 0),
        ("three-sales", "passes", (6, -34, 28), 3),
    ],
)
def test_lansquenet_examples_end_with_the_bank_right_of_its_owner(
    example: str, step: str, net: tuple[int, ...], sales: int
) -> None:
    state = frame_at(f"lansquenet-{example}", step).state
    assert isinstance(state, lansquenet.State)
    assert (state.net, state.sales, state.phase, state.players[state.banker]) == (net, sales, "bank", "B")


def test_the_bank_sale_marks_both_repairs_and_the_other_reading() -> None:
    frames = frames_of("lansquenet-a-to-f")
    assert [frame.beats[-1].action for frame in frames if frame.repair] == ["D bet 50", "F bet 50"]
    assert next(frame.beats[-1].action for frame in frames if frame.reading) == "F pass"


@pytest.mark.parametrize(
    ("example", "step", "event", "totals"),
    [
        ("made", "score", "scored-made", (30, 0, -27)),
        ("failed", "score", "scored-failed", (-40, 40, 0)),
        ("lone-whister", "score", "lone-whister", (20, 0, 0)),
        ("all-pass", "score", "forced-by-jack", (10, 0, 0)),
        ("sacrifice", "surrender", "surrendered", (-10, 2, 2)),
        ("sacrifice", "compare", "nobody-whists", (0, 40, 0)),
        ("spades-only", "score", "scored-made-grkha", (10, 0, 0)),
        ("minus-121", "reset", "total-reset", (0, 116, 34)),
    ],
)
def test_paston_examples_show_what_they_promise(
    example: str, step: str, event: str, totals: tuple[int, ...]
) -> None:
    record = frame_at(f"paston-{example}", step).record
    assert record is not None
    state = final_state(record)
    assert isinstance(state, paston.State) and state.scores == totals
    assert event in {happened.code for played in replay(record) for happened in played.events}


@pytest.mark.parametrize("example", ["made", "failed", "lone-whister", "all-pass", "spades-only"])
def test_no_card_in_an_example_gives_a_trick_away(example: str) -> None:
    states = [
        frame.state for frame in frames_of(f"paston-{example}") if isinstance(frame.state, paston.State)
    ]
    deal = states[-1].deal
    assert deal.declarer is not None
    assert {open_value(state) for state in states if state.phase == "play"} == {deal.taken[deal.declarer]}
