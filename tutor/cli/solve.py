"""`card-tutor solve`: the open-card value of Paston records that stop during play."""

import argparse
from collections.abc import Callable

from tutor.analysis.paston.errors import CannotAnalyse
from tutor.analysis.paston.solver import card_values
from tutor.cli.reporting import Report, add_file_arguments, report_files
from tutor.engine import Record, Refused, final_state, paston
from tutor.present.language import Translator

HELP = "solver.solve.help"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)


def run(args: argparse.Namespace, t: Translator) -> int:
    return report_positions(args, t, lambda state: _report(t, state))


def report_positions(args: argparse.Namespace, t: Translator, work: Callable[[paston.State], Report]) -> int:
    """Report on the position where each Paston record stops."""

    def on_record(record: Record) -> Report:
        state = final_state(record)
        try:
            if not isinstance(state, paston.State):
                raise CannotAnalyse("paston-record-needed")
            return work(state)
        except CannotAnalyse as fault:
            raise Refused(None, "at-large", cause=t(f"solver.refusal.{fault.code}")) from None

    return report_files(args, t, on_record)


def _report(t: Translator, state: paston.State) -> Report:
    values = card_values(state)
    declarer, seat = state.deal.declarer, state.to_act
    assert declarer is not None and seat is not None
    totals = sorted(set(values.values()), reverse=seat == declarer)
    tricks = totals[0]
    verdict = "made" if tricks >= paston.DECLARER_TARGET else "failed"
    lines: list[str] = [
        t(f"solver.solve.{verdict}", player=state.players[declarer], tricks=tricks),
        t("solver.solve.cards", player=state.players[seat]),
    ]
    for total in totals:
        cards = tuple(card for card, value in values.items() if value == total)
        lines.append(
            "  "
            + t("solver.solve.best" if total == tricks else "solver.solve.other", cards=cards, tricks=total)
        )
    fields = {
        "declarer": state.players[declarer],
        "to_act": state.players[seat],
        "tricks": tricks,
        "cards": {str(card): value for card, value in values.items()},
    }
    return Report(fields, lines)
