"""A slide in a language. `question` holds nothing that gives the answer away; that is all in `feedback`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from tutor.classroom.material import Slide
from tutor.entries import to_json
from tutor.present.html import render
from tutor.present.language import Translator
from tutor.present.lessons import staging
from tutor.present.lessons.wording import paragraphs

# A longer run of moves is joined near its end: the class is waiting.
_MOST_SCENES = 14


class Option(NamedTuple):
    """Without `cards` to tap, it is a button."""

    name: str
    label: Markup
    cards: tuple[str, ...]


class Question(NamedTuple):
    """`scenes` is the JSON of the tables that lead to it, and `kind` that of the last."""

    scenes: str
    kind: str
    text: Markup
    story: Markup
    hint: Markup
    notes: Markup
    options: tuple[Option, ...]

    @property
    def taps(self) -> int:
        """How many cards make an answer."""
        return max((len(option.cards) for option in self.options), default=0)

    def cards_of(self, names: Sequence[str]) -> list[str]:
        return [card for option in self.options if option.name in names for card in option.cards]


class Feedback(NamedTuple):
    """`scenes` is empty when the table stays as it is."""

    verdict: str
    text: Markup
    scenes: str


@lru_cache(maxsize=512)
def question(t: Translator, slide: Slide, *, narrated: bool) -> Question:
    frame = slide.frame
    lead = [] if narrated else staging.lead_scenes(t, frame)[-_MOST_SCENES:]
    scene = staging.frame_scene(t, frame)
    text = paragraphs(t, frame.text, frame.fact)
    story = Markup()
    if frame.beats and (narrated or not text):
        story = staging.story(t, frame, frame.beats[-1].events)
    options = tuple(
        Option(name, staging.label_of(t, frame, choice), tuple(map(str, cards)))
        for (name, choice), cards in zip(slide.choices.items(), staging.tapped_cards(frame), strict=True)
    )
    # The doubts about a rule, without links that would lead a student out of the room.
    doubts = dict.fromkeys(doubt for _, found in staging.cited_rules(frame) for doubt in found)
    notes = render("classroom/tags.html", t, frame=frame, doubts=doubts).strip()
    hint = paragraphs(t, frame.hint, frame.fact)
    return Question(to_json([*lead, scene]), scene["kind"], text, story, hint, Markup(notes), options)


def _no_address(_page: str, **_params: object) -> None:
    """A link would lead a student out of the room, and on to the answers."""


@lru_cache(maxsize=2048)
def feedback(t: Translator, slide: Slide, name: str) -> Feedback:
    choice = slide.choices[name]
    scenes = staging.sequel_scenes(t, slide.frame, choice)[-_MOST_SCENES:]
    text = Markup(staging.feedback(t, _no_address, slide.frame, choice).strip())
    return Feedback(choice.verdict, text, to_json(scenes) if scenes else "")


def solution(t: Translator, slide: Slide) -> Feedback:
    """What a reveal shows: the answer that the lesson goes on from, or the closing words of a vote."""
    frame, names = slide.frame, list(slide.choices)
    if frame.task and frame.task.main is not None:
        return feedback(t, slide, names[frame.task.main])
    return feedback(t, slide, names[0])._replace(text=paragraphs(t, frame.done, frame.fact))


@lru_cache(maxsize=64)
def chart(t: Translator, slide: Slide) -> Markup:
    """It may well show the answer, so it waits while the slide's question is open."""
    return staging.chart(t, slide.frame) if slide.frame.chart else Markup()
