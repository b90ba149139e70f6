"""The parts of one frame as they are shown: its table, narration, verdicts and notes."""

from collections.abc import Iterable
from dataclasses import replace
from math import comb

from markupsafe import Markup

from tutor.course.facts import Facts
from tutor.course.frames import Choice, Frame
from tutor.engine import RULES, Event, State, paston
from tutor.engine.cards import Cards
from tutor.engine.rules import Status
from tutor.present.glossary import explain_terms
from tutor.present.html import Url, render
from tutor.present.language import Translator
from tutor.present.lessons.wording import Fact, choice_label, paragraphs, placeholder_faults, plain
from tutor.present.narration import narrate_html
from tutor.present.scene import Marks, Row, Scene, cards_scene, scene_of

LEDGER_ROWS = 6
_UNCERTAIN = (Status.DOUBTED, Status.RECONSTRUCTED, Status.HOUSE)


def frame_scene(t: Translator, frame: Frame, state: State | None = None, pick: Cards = ()) -> Scene:
    """The frame's own table or loose cards; or another position, from the same seat."""
    marks = Marks(pick=pick, highlight=frame.marked if state is None else ())
    shown = state or frame.state
    if shown is None or (state is None and frame.rows):
        rows = [Row(row.cards, plain(t, row.label, frame.fact), row.captions) for row in frame.rows]
        return cards_scene(t, rows, trump=frame.trump, marks=marks)
    if frame.seat is not None:
        return scene_of(t, shown, seat=frame.seat, marks=marks)
    # With open cards, whoever must move sits at the bottom, where the cards are large enough to tap.
    moving = isinstance(shown, paston.State) and frame.state and frame.task and frame.task.kind == "move"
    bottom = frame.state.to_act if moving and frame.state else None
    return scene_of(t, shown, seat=bottom, open_cards=True, marks=marks)


def story(t: Translator, frame: Frame, events: Iterable[Event]) -> Markup:
    """Events as the frame's seat may know them."""
    seen = (event if frame.seat is None else event.seen_by(frame.seat) for event in events)
    return Markup(" ").join(narrate_html(t, event) for event in seen)


def instruction(t: Translator, frame: Frame, game: str) -> Markup:
    return explain_terms(t, paragraphs(t, frame.text, frame.fact), game)


def label_of(t: Translator, frame: Frame, choice: Choice) -> Markup:
    seat, state = getattr(choice.label, "seat", None), frame.state
    out_of_turn = state is not None and seat is not None and seat != state.to_act
    mover = state.players[seat] if state and seat is not None and out_of_turn else None
    return choice_label(t, choice.label, frame.fact, mover)


def feedback(t: Translator, url: Url, frame: Frame, choice: Choice) -> Markup:
    """What is said about an answer, after the one word of its verdict."""
    accepted = choice.verdict in ("right", "vote")
    fact = _facts_after(t, frame, choice)
    reply = paragraphs(t, choice.reply, fact)
    if accepted:
        reply += paragraphs(t, frame.done, fact)
    elif not reply and choice.verdict == "wrong":
        reply = paragraphs(t, frame.retry, fact)
    task, sequel = frame.task, None
    if task and task.kind == "move" and task.main is not None and accepted and frame.continued:
        sequel = None if task.choices[task.main] is choice else label_of(t, frame, task.choices[task.main])
    workings = story(t, frame, frame.workings if accepted else ())
    if not (choice.refusal or workings or sequel) and choice.tricks is None:
        return reply
    return render(
        "lessons/feedback.html", t, url=url, choice=choice, reply=reply, workings=workings, sequel=sequel
    )


def _facts_after(t: Translator, frame: Frame, choice: Choice) -> Fact:
    """`after_` facts follow the learner's own move, where that move has them."""
    if not choice.beats or not isinstance(frame.fact, Facts):
        return frame.fact
    own = replace(frame.fact, after=choice.beats[-1].state)
    return frame.fact if any(placeholder_faults(t, text, own) for text in (choice.reply, frame.done)) else own


def cited_rules(frame: Frame) -> list[tuple[str, list[tuple[Status, bool]]]]:
    """Each rule that a frame cites, with each doubt about it and whether that concerns the whole rule."""
    return [
        (rule.id, [(one, one is rule.status) for one in _UNCERTAIN if one in (rule.status, *rule.clauses)])
        for rule in map(RULES.__getitem__, frame.rules)
    ]


def ledger(t: Translator, frame: Frame) -> Markup:
    """The latest coups or deals, and the totals."""
    state = frame.state
    if state is None:
        return Markup()
    totals = state.scores if isinstance(state, paston.State) else state.net
    rows = list(enumerate(frame.ledger, 1))[-LEDGER_ROWS:]
    return render("lessons/ledger.html", t, state=state, rows=rows, totals=totals)


def chart(t: Translator, frame: Frame) -> Markup:
    # Imported here: the charts need numpy and Plotly, which most lessons can do without.
    from tutor.present.odds import lansquenet_charts as charts

    if not frame.chart or frame.state is None or isinstance(frame.state, paston.State):
        return Markup()
    match frame.chart:
        case "edge":
            return charts.edge_chart(t)
        case "length":
            return charts.length_chart(t, frame.state.rules)
        case "streak":
            return charts.streak_chart(t, frame.state.rules)
    return charts.ruin_chart(t, frame.state.rules)


def tapped_cards(frame: Frame) -> list[Cards]:
    """The cards to tap for each choice. A choice that the table cannot express gets a button instead."""
    if frame.task is None:
        return []
    tapped = [choice.cards for choice in frame.task.choices]
    groups = [cards for cards in tapped if cards]
    every_group = groups and len(groups) == comb(len({c for cards in groups for c in cards}), len(groups[0]))
    hidden = frame.rows and frame.task.kind == "move"
    return tapped if every_group and not hidden else [()] * len(tapped)
