"""Opening a mined task by its id."""

from tutor.present.language import Translator
from tutor.screens.train.exercise import STAGE_ASSETS, Exercise
from tutor.training import library
from tutor.training.tasks import Puzzle

__all__ = ["STAGE_ASSETS", "open_exercise"]


def open_exercise(t: Translator, name: str) -> Exercise:
    """Raises `KeyError` for an unknown id, and `OSError` where its file has to be fetched and cannot be."""
    # Imported late: in a browser every module costs time, and most visits open with a puzzle.
    task = library.task(name)
    if isinstance(task, Puzzle):
        from tutor.screens.train.puzzle import PuzzleExercise

        return PuzzleExercise(t, task)
    from tutor.screens.train.judgement import JudgementExercise

    return JudgementExercise(t, task)
