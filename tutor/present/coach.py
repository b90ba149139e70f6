"""The coach's hints and reviews in words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from tutor.analysis.paston import thumb
from tutor.analysis.paston.coach import Assessment, Decision, Hint
from tutor.analysis.paston.coach.assessment import PHASES_WITH_HINDSIGHT
from tutor.analysis.paston.explain.reasons import reason_key
from tutor.analysis.paston.sampling.restraint import is_sacrifice
from tutor.analysis.paston.worker import Done
from tutor.engine.paston import Action, View, view_of
from tutor.present.language import Translator
from tutor.present.scene import Marks, Scene, scene_of


class Moment(NamedTuple):
    """One decision of a review, ready to show."""

    kind: str
    kept: int
    when: str
    made: Markup
    # Nothing for a move that could not have been bettered.
    better: Markup
    sentences: list[Markup]


def moves(t: Translator, actions: Sequence[Action]) -> Markup:
    """Alternatives, as in "play 7♦ or 8♦"."""
    if all(action.verb == "play" for action in actions):
        cards = sorted((action.cards[0] for action in actions), reverse=True)
        return t.html("solver.action.play", cards=cards)
    each = [t(f"solver.action.{a.verb}", cards=a.cards, contract=a.contract) for a in actions]
    return t.fill_html("{each:or}", each=each)


def reason(t: Translator, hint: Hint) -> Markup:
    return t.html(reason_key(hint.advice), **hint.advice.facts)


def accuracy_note(t: Translator, results: Sequence[Done[Any]]) -> str:
    """Why these results rest on fewer samples than usual, or on none; empty if they do not."""
    reduced = [done for done in results if done.reduced]
    if not reduced:
        return ""
    fewest = min(reduced, key=lambda done: done.samples)
    if fewest.samples:
        return t("solver.rough" if fewest.rough else "solver.reduced", samples=fewest.samples)
    return t(
        "solver.partly-rule-of-thumb" if any(done.samples for done in results) else "solver.rule-of-thumb"
    )


def thumb_choice(t: Translator, view: View) -> Markup:
    """What stands in for a chart of the choices when no deals could be sampled."""
    usual = Hint(thumb.advise(view))
    return Markup(" ").join(
        [t.html("solver.thumb-choice", move=moves(t, [usual.advice.action])), reason(t, usual)]
    )


def hint_sentences(t: Translator, view: View, hint: Hint) -> list[Markup]:
    sentences = [t.html("coach.hint.move", move=moves(t, [hint.advice.action])), reason(t, hint)]
    if len(hint.equals) + 1 == len(view.legal) > 2:
        sentences.append(t.html("coach.hint.all-equal"))
    elif hint.equals:
        sentences.append(t.html("coach.hint.equals", moves=moves(t, hint.equals)))
    if "sacrifice" in (facts := hint.advice.facts):
        sentences.append(t.html("coach.hint.sacrifice", contract=facts["sacrifice"], points=facts["gain"]))
    return sentences


def review_summary(t: Translator, assessments: Sequence[Assessment]) -> str:
    kinds = [assessment.kind for assessment in assessments]
    key = (
        "mistakes"
        if "mistake" in kinds
        else "differs"
        if "differs" in kinds
        else "clean"
        if kinds
        else "none"
    )
    return t(f"coach.summary.{key}", count=len(kinds), mistakes=kinds.count("mistake"))


def moment(t: Translator, decision: Decision, assessment: Assessment) -> Moment:
    state, loss, hindsight = decision.state, assessment.loss, assessment.hindsight
    figures = {"points": loss.mean, "margin": loss.high - loss.mean}
    if assessment.avoided:
        sentences = [t.html("coach.found.avoided", move=moves(t, [assessment.avoided]), **figures)]
    elif assessment.kind == "mistake":
        sentences = [reason(t, assessment.best), t.html("coach.mistake.cost", **figures)]
    elif assessment.kind == "differs":
        sentences = [reason(t, assessment.best), t.html("coach.differs.unproved")]
    else:
        sentences = [t.html("coach.unlucky.sound")]
    if is_sacrifice(view_of(state, decision.action.seat), decision.action):
        sentences.append(t.html("coach.was-sacrifice"))
    if hindsight:
        key = "coach.hindsight.tricks" if hindsight.tricks else "coach.hindsight.points"
        sentences.append(t.html(key, tricks=hindsight.tricks, points=hindsight.points))
    elif assessment.kind == "mistake" and state.phase in PHASES_WITH_HINDSIGHT:
        sentences.append(t.html("coach.hindsight.harmless"))
    better = _better(assessment)
    return Moment(
        assessment.kind,
        decision.kept,
        t(f"coach.when.{state.phase}", trick=len(state.deal.tricks) + 1),
        moves(t, [decision.action]),
        moves(t, better) if better else Markup(),
        sentences,
    )


def moment_scene(t: Translator, decision: Decision, assessment: Assessment) -> Scene:
    """A mistake is shown as the player saw it, and bad luck with all cards open."""
    made = decision.action.cards
    better = [
        card for action in _better(assessment)[: 1 if len(made) != 1 else None] for card in action.cards
    ]
    rejected = [card for card in made if card not in better]
    marks = (
        Marks(wrong=rejected, highlight=better)
        if assessment.kind == "mistake"
        else Marks(selected=made, highlight=better)
    )
    return scene_of(
        t, decision.state, seat=decision.action.seat, open_cards=assessment.kind == "unlucky", marks=marks
    )


def _better(assessment: Assessment) -> tuple[Action, ...]:
    if assessment.kind in ("mistake", "differs"):
        return assessment.best.advice.action, *assessment.best.equals
    return assessment.hindsight.actions if assessment.hindsight else ()
