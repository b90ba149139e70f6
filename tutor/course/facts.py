"""The placeholders of a lesson's text, each filled by the engine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tutor.analysis.lansquenet.banks import doubled_bank, streak_chance
from tutor.analysis.lansquenet.exact import full_shoe_odds
from tutor.analysis.lansquenet.ruin import ruin_chance
from tutor.course.problems import fault
from tutor.engine import State, lansquenet, paston
from tutor.engine.cards import Cards, Suit
from tutor.engine.paston import scoring, seating
from tutor.engine.text import excerpt, fold, nearest

AFTER = "after_"
_ODDS = {
    "banker_wins": "banker_wins",
    "players_win": "players_win",
    "tie_chance": "tie",
    "edge": "edge",
    "mean_cards": "mean_cards",
}
_CONTRACTS = {contract.word: contract for contract in paston.Contract}

# A fact that the position does not have yet is None.
Getter = Callable[[Any], object]


def _name(state: State, seat: int | None) -> str | None:
    return None if seat is None else state.players[seat]


def _coup_card(state: lansquenet.State, index: int) -> object:
    cards = state.cards or (state.last_coup.cards if state.last_coup else ())
    return cards[index] if index < len(cards) else None


def _price(state: lansquenet.State) -> int | None:
    if state.phase == "sale":
        return state.bank
    return lansquenet.price(state) if state.last_coup and state.last_coup.outcome != "players" else None


def _trick(deal: paston.Deal) -> Cards:
    """The trick on the table: the running one, else the one just won."""
    return tuple(play.card for play in deal.trick or (deal.tricks[-1].plays if deal.tricks else ()))


def _winning_card(state: paston.State) -> object:
    cards, contract = _trick(state.deal), state.deal.contract
    return paston.winning_card(cards, contract.trump) if cards and contract else None


def _trick_winner(state: paston.State) -> str | None:
    plays = state.deal.trick or (state.deal.tricks[-1].plays if state.deal.tricks else ())
    return next((state.players[play.seat] for play in plays if play.card == _winning_card(state)), None)


def _legal_cards(state: paston.State) -> Cards | None:
    return tuple(action.cards[0] for action in paston.legal_actions(state)) if state.phase == "play" else None


def _best_tricks(state: paston.State) -> int | None:
    from tutor.analysis.paston.solver import open_value

    return open_value(state) if state.phase == "play" else None


def _odds(field: str, decks: int | None) -> Getter:
    return lambda state: getattr(full_shoe_odds(decks or state.rules.decks, state.rules.tie), field)


def _runs(count: int) -> dict[str, Getter]:
    def odds(state: lansquenet.State) -> Any:
        return full_shoe_odds(state.rules.decks, state.rules.tie)

    return {
        f"streak_{count}": lambda state: streak_chance(odds(state), count),
        f"doubled_{count}": lambda state: doubled_bank(state.bank, count),
        f"ruin_{count}": lambda state: ruin_chance(odds(state), count, 2 * count),
    }


def _score(contract: paston.Contract, seat: int, tricks: tuple[int, int, int], whisters: int) -> Getter:
    """Seat 0 declares against seat 1, and against seat 2 if there are two whisters."""
    return lambda state: paston.score_deal(0, contract, (1, 2)[:whisters], tricks, state.rules)[seat].points


def _constant(value: object) -> Getter:
    return lambda _: value


def _figures_of(word: str, contract: paston.Contract) -> dict[str, Getter]:
    figures = {
        f"multiplier_{word}": _constant(contract.multiplier),
        f"made_{word}": _score(contract, 0, (paston.TRICKS, 0, 0), 2),
        f"failed_{word}": _score(contract, 0, (0, paston.TRICKS, 0), 2),
    }
    for taken in range(paston.TRICKS + 1):
        figures[f"whist_{word}_{taken}"] = _score(contract, 1, (paston.TRICKS - taken, taken, 0), 2)
        figures[f"lone_{word}_{taken}"] = _score(contract, 1, (paston.TRICKS - taken, taken, 0), 1)
    return figures


_LANSQUENET: dict[str, Getter] = {
    "to_act": lambda s: _name(s, s.to_act),
    "banker": lambda s: _name(s, s.banker),
    "owner": lambda s: _name(s, s.owner),
    "cutter": lambda s: _name(s, s.left_of(s.banker)),
    "next_banker": lambda s: None if s.owner is None else _name(s, s.right_of(s.owner)),
    "bank": lambda s: s.bank,
    "covered": lambda s: sum(s.bets),
    "uncovered": lambda s: s.uncovered,
    "price": _price,
    "sales": lambda s: s.sales,
    "max_sales": _constant(lansquenet.MAX_SALES),
    "decks": lambda s: s.rules.decks,
    "shoe": lambda s: sum(s.shoe),
    "coups": lambda s: s.coups,
    "banker_card": lambda s: _coup_card(s, 0),
    "players_card": lambda s: _coup_card(s, 1),
    "stake": lambda s: s.last_coup and s.last_coup.stake,
    "winnings": lambda s: s.last_coup and s.last_coup.winnings,
    "paid": lambda s: s.last_coup and -s.last_coup.winnings,
    **{name: _odds(field, None) for name, field in _ODDS.items()},
    **{f"{name}_{decks}": _odds(field, decks) for name, field in _ODDS.items() for decks in range(1, 9)},
    **{name: get for count in range(1, 101) for name, get in _runs(count).items()},
}
_PASTON: dict[str, Getter] = {
    "to_act": lambda s: _name(s, s.to_act),
    "dealer": lambda s: _name(s, s.dealer),
    "cutter": lambda s: _name(s, seating.right_of(s.dealer)),
    "first_speaker": lambda s: _name(s, s.deal.first_speaker),
    "declarer": lambda s: _name(s, s.deal.declarer),
    "bid": lambda s: s.deal.bid,
    "next_bid": lambda s: next(iter(paston.legal_bids(s.deal.bid, s.rules)), None),
    "contract": lambda s: s.deal.contract,
    "trump": lambda s: s.deal.contract and s.deal.contract.trump,
    "led": lambda s: next((card.suit for card in _trick(s.deal)), None),
    "multiplier": lambda s: s.deal.contract and s.deal.contract.multiplier,
    "prikup": lambda s: s.deal.prikup or None,
    "discards": lambda s: s.deal.discards or None,
    "legal_cards": _legal_cards,
    "winning_card": _winning_card,
    "trick_winner": _trick_winner,
    "tricks_played": lambda s: len(s.deal.tricks),
    "quota": lambda s: paston.whist_quota(len(s.deal.whisters)) if s.deal.whisters else None,
    "winner": lambda s: _name(s, s.winner),
    "best_tricks": _best_tricks,
    "target": lambda s: s.rules.target,
    "tricks": _constant(paston.TRICKS),
    "declarer_target": _constant(paston.DECLARER_TARGET),
    "pack_size": _constant(len(paston.PACK)),
    "pair_quota": _constant(paston.whist_quota(2)),
    "lone_quota": _constant(paston.whist_quota(1)),
    "reset_total": _constant(scoring.RESET_TOTAL),
    "surrender_cost": lambda s: -paston.score_surrender(0, s.rules)[0].points,
    "surrender_bonus": lambda s: s.rules.surrender_bonus,
    **{name: get for word, named in _CONTRACTS.items() for name, get in _figures_of(word, named).items()},
}
_BY_GAME = {"lansquenet": _LANSQUENET, "paston": _PASTON}
_BY_SEAT: dict[str, dict[str, Callable[[Any, int], object]]] = {
    "lansquenet": {
        "player": _name,
        "bet": lambda s, seat: s.bets[seat],
        "net": lambda s, seat: s.net[seat],
        "gain": lambda s, seat: s.last_coup and s.last_coup.gains[seat],
    },
    "paston": {
        "player": _name,
        "taken": lambda s, seat: s.deal.taken[seat],
        "total": lambda s, seat: s.scores[seat],
        "points": lambda s, seat: s.deal.scores[seat].points if s.deal.scores else None,
        "base": lambda s, seat: s.deal.scores[seat].base if s.deal.scores else None,
    },
}


def seat_named(players: tuple[str, ...], word: str) -> int | None:
    """A seat by its player's name, else by its number counted from 1."""
    names = [fold(name).replace(" ", "_") for name in players]
    numbers = [str(seat + 1) for seat in range(len(players))]
    word = fold(word).replace(" ", "_")
    return next((known.index(word) for known in (names, numbers) if word in known), None)


@dataclass(frozen=True)
class Facts:
    """The facts of one step. With the position lost to an earlier mistake, only names are checked."""

    game: str
    players: tuple[str, ...]
    state: State | None
    after: State | None
    loose: tuple[Cards, ...] = ()
    trump: Suit | None = None
    asked: str = ""

    def __call__(self, placeholder: str) -> object:
        name = fold(placeholder)
        if name == "answer" and self.asked:
            name = self.asked
        if name in (of_cards := self._of_loose_cards()):
            return of_cards[name]
        state = self.after if name.startswith(AFTER) else self.state
        getter = self._getter(name.removeprefix(AFTER), placeholder)
        if state is None:
            return ()  # which suits every format
        if (value := getter(state)) is None:
            raise fault("fact-not-yet", text=excerpt(placeholder))
        return value

    def _of_loose_cards(self) -> Mapping[str, object]:
        if not self.loose or not (trick := self.loose[0]):
            return {}
        # With no trumps, the suit led is the only one that can win.
        trump = trick[0].suit if self.trump is None else self.trump
        facts = {"card_count": sum(map(len, self.loose)), "led": trick[0].suit}
        trumps = {} if self.trump is None else {"trump": trump}
        return {**facts, **trumps, "winning_card": paston.winning_card(trick, trump)}

    def _getter(self, name: str, placeholder: str) -> Getter:
        plain, by_seat = _BY_GAME[self.game], _BY_SEAT[self.game]
        if name in plain:
            return plain[name]
        family, _, who = name.partition("_")
        if family in by_seat and (seat := seat_named(self.players, who)) is not None:
            return lambda state: by_seat[family](state, seat)
        known = [*plain, *(f"{family}_{player}" for family in by_seat for player in self.players[:12])]
        raise fault("unknown-fact", text=excerpt(placeholder), nearest=nearest(name, known))
