"""`card-tutor replay`: narrate records, checking every action."""

import argparse
from collections.abc import Iterator
from typing import Any

from tutor.cli.reporting import Report, add_file_arguments, report_files
from tutor.engine import Record, State, final_state, lansquenet, paston, replay
from tutor.present.language import Translator, Words
from tutor.present.narration import narrate

HELP = "cli.replay"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(args: argparse.Namespace, t: Translator) -> int:
    def work(record: Record) -> Report:
        state = final_state(record)
        return Report(_summary(state), _narration(t, record, state))

    return report_files(args, t, work)


def _summary(state: State) -> dict[str, Any]:
    def name(seat: int | None) -> str | None:
        return None if seat is None else state.players[seat]

    shared = {"game": state.game, "phase": state.phase, "to_act": name(state.to_act)}
    if isinstance(state, lansquenet.State):
        return shared | {"banker": name(state.banker), "bank": state.bank, "net": _totals(state)}
    legal = [paston.format_action(action, state.players) for action in paston.legal_actions(state)]
    return shared | {
        "legal": legal,
        "dealer": name(state.dealer),
        "scores": _totals(state),
        "winner": name(state.winner),
    }


def _totals(state: State) -> dict[str, int]:
    return dict(
        zip(state.players, state.net if isinstance(state, lansquenet.State) else state.scores, strict=True)
    )


def _narration(t: Translator, record: Record, last: State) -> Iterator[str]:
    for step in replay(record):
        yield t("cli.step", number=step.number, story=Words(" ".join(narrate(t, e) for e in step.events)))
    totals = [t("cli.total", player=player, total=total) for player, total in _totals(last).items()]
    yield t(f"cli.totals-{last.game}", totals=totals)
    if last.to_act is not None:
        yield t("cli.to-act", player=last.players[last.to_act])
