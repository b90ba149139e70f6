"""`card-tutor odds`: the exact Lansquenet odds of a full shoe, or of each record's current or next coup."""

import argparse

from tutor.analysis.lansquenet.exact import CoupOdds, coup_odds, full_shoe_odds, mean_gain, ranks_left
from tutor.cli.reporting import Report, add_file_arguments, print_json, report_files
from tutor.engine import Record, Refused, final_state, lansquenet
from tutor.present.language import Translator
from tutor.present.narration import explain

HELP = "odds.cli.help"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    t = parser.get_default("t")

    def decks(text: str) -> int:
        try:
            return lansquenet.HouseRules.read({"decks": text}).decks
        except Refused as refusal:
            raise argparse.ArgumentTypeError(explain(t, refusal)) from None

    usual = lansquenet.HouseRules().decks
    parser.add_argument(
        "--decks", type=decks, default=usual, metavar="N", help=t("odds.cli.decks", usual=usual)
    )
    add_file_arguments(parser, nargs="*")


def run(args: argparse.Namespace, t: Translator) -> int:
    if args.files:
        return report_files(args, t, lambda record: _report(t, record))
    odds = full_shoe_odds(args.decks)
    if args.json:
        print_json({"ok": True, "decks": args.decks, **_fields(odds)})
    else:
        print(t("odds.cli.full-shoe", decks=args.decks), *_lines(t, odds), sep="\n")
    return 0


def _report(t: Translator, record: Record) -> Report:
    state = final_state(record)
    if not isinstance(state, lansquenet.State):
        raise Refused(None, "odds-need-lansquenet")
    odds, left, gain = coup_odds(state), ranks_left(state).total(), mean_gain(state)
    heading = "odds.cli.this-coup" if state.cards else "odds.cli.next-coup"
    lines = [t(heading, cards=state.cards[:2], left=left), *_lines(t, odds)]
    if state.cards:
        lines.append(t("odds.cli.next-card-ends", value=odds.next_card_ends))
    if any(state.bets):
        lines.append(t("odds.cli.mean-gain", value=gain))
    return Report({**_fields(odds), "cards_left": left, "mean_gain": str(gain)}, lines)


def _fields(odds: CoupOdds) -> dict[str, str]:
    return {name: str(value) for name, value in (odds._asdict() | {"players_win": odds.players_win}).items()}


def _lines(t: Translator, odds: CoupOdds) -> list[str]:
    return [
        t("odds.cli.banker-wins", value=odds.banker_wins),
        t("odds.cli.players-win", value=odds.players_win),
        t("odds.cli.tie", value=odds.tie),
        t("odds.cli.edge", value=odds.edge),
        t("odds.cli.mean-cards", value=odds.mean_cards),
    ]
