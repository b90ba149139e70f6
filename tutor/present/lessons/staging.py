"""The parts of one frame as they are shown: its table, narration, verdicts and notes."""

from collections.abc import Iterable
from dataclasses import replace
from math import comb
from typing import Any

from markupsafe import Markup

from tutor.course.facts import Facts
from tutor.course.frames import Beat, Choice, Frame, LedgerRow
from tutor.course.games import COURSE_GAMES
from tutor.course.model import Text
from tutor.engine import RULES, Event, State
from tutor.engine.cards import Cards
from tutor.engine.rules import Status
from tutor.present.glossary import explain_terms
from tutor.present.html import Url, render
from tutor.present.language import Translator
from tutor.present.lessons.wording import Fact, inline, paragraphs, placeholder_faults, plain
from tutor.present.narration import narrate_html
from tutor.present.scene import Marks, Row, Scene, cards_scene, scene_of

LEDGER_ROWS = 5
_UNCERTAIN = (Status.DOUBTED, Status.RECONSTRUCTED, Status.HOUSE)


def with_names(t: Translator, state: State) -> State:
    """The position with the names that this reader sees on the table."""
    return state._replace(players=tuple(map(t.player, state.players)))


def frame_scene(t: Translator, frame: Frame, state: State | None = None, pick: Cards = ()) -> Scene:
    """The frame's own table or loose cards; or another position, from the same seat."""
    marks = Marks(pick=pick, highlight=frame.marked if state is None else ())
    shown = state or frame.state
    if shown is None or (state is None and frame.rows):
        rows = [
            Row(row.cards, plain(t, row.label, frame.fact), tuple(map(t.player, row.captions)))
            for row in frame.rows
        ]
        return cards_scene(t, rows, trump=frame.trump, marks=marks)
    shown = with_names(t, shown)
    if frame.seat is not None:
        return scene_of(t, shown, seat=frame.seat, marks=marks, notes={frame.seat: t("sandbox.you")})
    # With open cards, whoever must move sits at the bottom, where the cards are large enough to tap.
    moving = COURSE_GAMES[shown.game].HAS_HANDS and frame.task and frame.task.kind == "move"
    bottom = frame.state.to_act if moving and frame.state else None
    return scene_of(t, shown, seat=bottom, open_cards=True, marks=marks)


def lead_scenes(t: Translator, frame: Frame) -> list[Scene]:
    """The tables on the way to the frame's own: before its first action, then after all but the last."""
    if not frame.beats or frame.opening is None or frame.rows:
        return []
    beats = [Beat("", frame.opening, ()), *frame.beats[:-1]]
    return [frame_scene(t, frame, beat.state) for beat in beats]


def sequel_scenes(t: Translator, frame: Frame, choice: Choice) -> list[Scene]:
    """The tables after an answer: its move, then whatever follows."""
    return [frame_scene(t, frame, beat.state) for beat in choice.beats]


def story(t: Translator, frame: Frame, events: Iterable[Event]) -> Markup:
    """Events as the frame's seat may know them."""
    seen = (event if frame.seat is None else event.seen_by(frame.seat) for event in events)
    return Markup(" ").join(narrate_html(t, event) for event in seen)


def instruction(t: Translator, frame: Frame, game: str) -> Markup:
    return explain_terms(t, paragraphs(t, frame.text, frame.fact), game)


def label_of(t: Translator, frame: Frame, choice: Choice) -> Markup:
    """A choice as its button reads. A move that is not that of the player to act names its player."""
    label: Any = choice.label
    state = frame.state
    if isinstance(label, Text):
        return inline(t, label, frame.fact)
    if state is None or not hasattr(label, "verb"):
        return t.fill_html("{value}", value=label)
    move = t.html(
        f"course.move.{label.verb}", cards=label.cards, **COURSE_GAMES[state.game].move_facts(label)
    )
    if label.seat in (None, state.to_act):
        return move
    return t.html("course.move.by", player=state.players[label.seat], move=move)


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
    """The latest rows, below one that sums up the earlier ones, and the totals."""
    if frame.state is None:
        return Markup()
    earlier, rows = frame.ledger[:-LEDGER_ROWS], frame.ledger[-LEDGER_ROWS:]
    if earlier:
        sums = tuple(map(sum, zip(*(row.amounts for row in earlier), strict=True)))
        rows = (LedgerRow("start", sums), *rows)
    return render("lessons/ledger.html", t, state=frame.state, rows=rows)


def chart(t: Translator, frame: Frame) -> Markup:
    # Imported here: the charts need numpy and Plotly, which most lessons can do without.
    from tutor.present.odds import lansquenet_charts as charts

    if not frame.chart or frame.state is None or not COURSE_GAMES[frame.state.game].HAS_CHARTS:
        return Markup()
    rules: Any = frame.state.rules
    match frame.chart:
        case "edge":
            return charts.edge_chart(t)
        case "length":
            return charts.length_chart(t, rules)
        case "streak":
            return charts.streak_chart(t, rules)
    return charts.ruin_chart(t, rules)


def tapped_cards(frame: Frame) -> list[Cards]:
    """The cards to tap for each choice. A choice that the table cannot express gets a button instead."""
    if frame.task is None:
        return []
    tapped = [choice.cards for choice in frame.task.choices]
    groups = [cards for cards in tapped if cards]
    every_group = groups and len(groups) == comb(len({c for cards in groups for c in cards}), len(groups[0]))
    hidden = frame.rows and frame.task.kind == "move"
    return tapped if every_group and not hidden else [()] * len(tapped)
