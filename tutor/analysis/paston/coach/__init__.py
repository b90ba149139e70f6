"""The Paston coach: a hint before a move, and a review after the deal. Both judge by the same samples."""

from tutor.analysis.paston.coach.hints import Hint, hint
from tutor.analysis.paston.coach.review import Decision, decisions, what_mattered
from tutor.analysis.paston.coach.verdicts import Hindsight, Verdict, judge

__all__ = ["Decision", "Hindsight", "Hint", "Verdict", "decisions", "hint", "judge", "what_mattered"]
