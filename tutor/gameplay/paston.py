"""Dealing Paston, and its bots."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tutor.analysis.paston import thumb
from tutor.analysis.paston.claims import winning_order
from tutor.engine import Refused
from tutor.engine.cards import Cards, parse_cards
from tutor.engine.paston import (
    Action,
    Contract,
    Score,
    State,
    apply,
    format_action,
    legal_actions,
    shuffle,
    view_of,
)
from tutor.engine.paston.dealing import PILE_SIZES
from tutor.gameplay.dealer import Dealer
from tutor.gameplay.seats import PERSON, USUAL_BOT, BotMove, Seating

SEATING = Seating(
    range(3, 4),
    3,
    (PERSON, "easy", USUAL_BOT, "sharp", "strong"),
    by_lot=False,
    hidden_hands=True,
    lively=True,
)
# The shuffles that a lively deal may take, as they are stored. More would make every whist a safe one.
_SHUFFLES = ("pack", "pack 2", "pack 3")


class DealResult(NamedTuple):
    """`contract` is None for a surrender."""

    contract: Contract | None
    scores: tuple[Score, ...]
    resets: tuple[int, ...]
    totals: tuple[int, ...]


def next_pack(state: State, dealer: Dealer, attempt: int = 0) -> Action:
    # After an annulled deal the count stands still, so its cards tell the next shuffle from the last.
    annulled = () if state.deal.scores else tuple(str(card) for hand in state.deal.dealt for card in hand)
    return shuffle(dealer.chance(_SHUFFLES[attempt], state.deals_done, *annulled))


def deal(state: State, dealer: Dealer, *, at_once: bool = False) -> str:
    """A lively deal is the first shuffle in which a steady bot in that seat would play cards, or the last."""
    for attempt in range(len(_SHUFFLES)):
        pack = next_pack(state, dealer, attempt)
        if dealer.lively_for is None or _would_play(apply(state, pack)[0], dealer.lively_for):
            break
    return format_action(pack, state.players)


def reshuffles(moves: Iterable[str]) -> int:
    """How many packs lively deals have passed over in these concealed moves."""
    return sum(_SHUFFLES.index(move) for move in moves if move in _SHUFFLES)


def _would_play(state: State, seat: int) -> bool:
    while state.to_act is not None and state.phase != "play":
        state, _ = apply(state, thumb.advise(view_of(state, state.to_act)).action)
    return state.phase == "play" and seat not in state.deal.passers


def deal_around(state: State, dealer: Dealer, piles: Sequence[Cards]) -> str:
    """A deal that has these cards in these piles, and the rest shared out by chance."""
    placed = {card for pile in piles for card in pile}
    rest = (card for card in next_pack(state, dealer).cards if card not in placed)
    filled = (
        tuple(sorted((*pile, *islice(rest, size - len(pile)))))
        for pile, size in zip(piles, PILE_SIZES, strict=True)
    )
    return format_action(Action("deal", piles=tuple(filled)), state.players)


def deals_unasked(state: State) -> bool:
    """A first deal and a redeal do; after a scored deal there is something to read."""
    return not state.deal.scores


def is_forced(state: State) -> bool:
    return state.phase == "play" and len(legal_actions(state)) == 1


def prepare_bots(levels: Sequence[str]) -> None:
    if others := set(levels) - {PERSON, USUAL_BOT}:
        from tutor.analysis.paston import bots, worker

        if any(map(bots.needs_solver, others)):
            worker.warm()


def bot_move(state: State, level: str, dealer: Dealer, position: int) -> BotMove:
    view = view_of(state, state.to_act)
    if level in (PERSON, USUAL_BOT):
        return BotMove(format_action(thumb.advise(view).action, state.players))
    # Imported late: the usual table should open without the analysis.
    from tutor.analysis.paston import bots, worker

    seed = dealer.bots_chance(position).getrandbits(31)
    if not bots.needs_solver(level):
        return BotMove(format_action(bots.advise(view, level, seed).action, state.players))
    done = worker.poll(bots.advise, view, level, seed, wait=worker.BRIEF_WAIT)
    if done is None:
        return BotMove(None, warming=not worker.ready())
    action = format_action(done.value.action, state.players)
    return BotMove(action, reduced=done if done.reduced else None)


def claim(state: State) -> Iterator[str]:
    """The rest of a deal in which the player on lead is sure of every trick; nothing if that is not so."""
    claimer, leads = state.to_act, list(winning_order(view_of(state, state.to_act)))
    while state.to_act is not None and (leads or state.deal.trick):
        if state.to_act == claimer:
            action = Action("play", claimer, (leads.pop(0),))
        else:
            action = thumb.advise(view_of(state, state.to_act)).action
        yield format_action(action, state.players)
        state, _ = apply(state, action)


def round_result(state: State) -> DealResult:
    return DealResult(state.deal.contract, state.deal.scores, state.deal.resets, state.scores)


def conceal(words: str, state: State, dealer: Dealer) -> str:
    """A pack that the seed gives goes by its name, and a discard is two places in the sorted hand."""
    if state.to_act is None:
        return next((name for name in _SHUFFLES if words == unconceal(name, state, dealer)), words)
    verb, _, cards = words.partition(" ")
    if verb != "discard":
        return words
    hand = state.deal.hands[state.to_act]
    return " ".join((verb, *(str(hand.index(card)) for card in parse_cards(cards))))


def unconceal(words: str, state: State, dealer: Dealer) -> str:
    if state.to_act is None:
        if words not in _SHUFFLES:
            return words
        return format_action(next_pack(state, dealer, _SHUFFLES.index(words)), state.players)
    verb, _, places = words.partition(" ")
    if verb != "discard":
        return words
    hand = {str(place): str(card) for place, card in enumerate(state.deal.hands[state.to_act])}
    try:
        return " ".join((verb, *(hand[place] for place in places.split())))
    except KeyError:
        raise Refused(None, "stored-game-damaged") from None
