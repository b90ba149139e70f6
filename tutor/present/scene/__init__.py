"""A position as the JSON that `<ct-table>` draws. Words and numbers in it are ready to show."""

from tutor.engine.games import State
from tutor.engine.lansquenet import State as LansquenetState
from tutor.engine.paston import view_of
from tutor.present.language import Translator
from tutor.present.scene.lansquenet import lansquenet_scene
from tutor.present.scene.loose import Row, cards_scene
from tutor.present.scene.marks import NO_MARKS, Marks, Notes, Scene, hand_order
from tutor.present.scene.paston import open_scene, view_scene

__all__ = ["Marks", "Row", "Scene", "cards_scene", "hand_order", "lansquenet_scene", "scene_of", "view_scene"]


def scene_of(
    t: Translator,
    state: State,
    *,
    seat: int | None = None,
    open_cards: bool = False,
    marks: Marks = NO_MARKS,
    notes: Notes | None = None,
) -> Scene:
    """Either game as `seat` sees it, from the bottom of the table; with None, as an onlooker does."""
    if isinstance(state, LansquenetState):
        return lansquenet_scene(t, state, seat=seat, marks=marks, notes=notes)
    if open_cards:
        return open_scene(t, state, seat=seat, marks=marks, notes=notes)
    return view_scene(t, view_of(state, seat), marks=marks, notes=notes)
