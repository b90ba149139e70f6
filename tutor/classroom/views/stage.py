"""A slide in a language. `question` holds nothing that gives the answer away; that is all in `verdict`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from tutor.classroom.material import Slide
from tutor.course.frames import Beat
from tutor.present.html import live_url, render, to_json
from tutor.present.language import Translator
from tutor.present.lessons import staging
from tutor.present.lessons.wording import paragraphs

# A longer run of moves is joined near its end: the class is waiting.
_LONGEST_REEL = 14


class Option(NamedTuple):
    """Without `cards` to tap, it is a button."""

    name: str
    label: Markup
    cards: tuple[str, ...]


class Question(NamedTuple):
    reel: str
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


class Verdict(NamedTuple):
    """`reel` is empty when the table stays as it is."""

    kind: str
    feedback: Markup
    reel: str


@lru_cache(maxsize=512)
def question(t: Translator, slide: Slide, *, narrated: bool) -> Question:
    frame = slide.frame
    lead = [Beat("", frame.opening, ()), *frame.beats[:-1]] if frame.beats and frame.opening else []
    scenes = [*_scenes(t, slide, [] if narrated else lead), staging.frame_scene(t, frame)]
    text = paragraphs(t, frame.text, frame.fact)
    story = Markup()
    if frame.beats and (narrated or not text):
        story = staging.story(t, frame, frame.beats[-1].events)
    options = tuple(
        Option(name, staging.label_of(t, frame, choice), tuple(map(str, cards)))
        for (name, choice), cards in zip(slide.choices.items(), staging.tapped_cards(frame), strict=True)
    )
    # The doubts about a rule, without links that would lead a student out of the room.
    doubts = dict.fromkeys(status for _, found in staging.cited_rules(frame) for status, _whole in found)
    notes = render("classroom/tags.html", t, frame=frame, doubts=doubts).strip()
    return Question(
        to_json(scenes), text, story, paragraphs(t, frame.hint, frame.fact), Markup(notes), options
    )


@lru_cache(maxsize=2048)
def verdict(t: Translator, slide: Slide, name: str) -> Verdict:
    choice = slide.choices[name]
    scenes = _scenes(t, slide, choice.beats)
    feedback = Markup(staging.feedback(t, live_url(t), slide.frame, choice).strip())
    return Verdict(choice.verdict, feedback, to_json(scenes) if scenes else "")


def truth(t: Translator, slide: Slide) -> Verdict:
    """What a reveal shows: the answer that the lesson goes on from, or the closing words of a vote."""
    frame, names = slide.frame, list(slide.choices)
    if frame.task and frame.task.main is not None:
        return verdict(t, slide, names[frame.task.main])
    return verdict(t, slide, names[0])._replace(feedback=paragraphs(t, frame.done, frame.fact))


@lru_cache(maxsize=64)
def chart(t: Translator, slide: Slide) -> Markup:
    return staging.chart(t, slide.frame) if slide.frame.chart else Markup()


def _scenes(t: Translator, slide: Slide, beats: Sequence[Beat]) -> list[dict[str, object]]:
    if slide.frame.rows:
        return []
    return [staging.frame_scene(t, slide.frame, beat.state) for beat in beats[-_LONGEST_REEL:]]
