"""Who holds the bank: starting, keeping, selling and passing it."""

from tutor.engine.lansquenet.state import MAX_SALES, Coup, State
from tutor.engine.outcomes import Event, Refused

Result = tuple[State, tuple[Event, ...]]


def _open_betting(state: State, banker: int, bank: int) -> State:
    return state._replace(phase="bet", banker=banker, bank=bank, to_act=state.right_of(banker))


def _coup_just_won(state: State) -> Coup:
    assert state.last_coup is not None
    return state.last_coup


def price(state: State) -> int:
    """What a buyer must stake for the bank that has just won."""
    coup = _coup_just_won(state)
    return coup.stake if coup.outcome == "tie" else coup.stake + coup.winnings


def stake(state: State, amount: int) -> Result:
    banker = state.players[state.banker]
    if amount < 1:
        raise Refused("lansquenet.bank-stake", "stake-too-low", player=banker, amount=amount)
    staked = Event("lansquenet.bank-stake", "bank-staked", {"player": banker, "amount": amount})
    return _open_betting(state._replace(owner=state.banker, sales=0), state.banker, amount), (staked,)


def keep(state: State) -> Result:
    winnings = _coup_just_won(state).winnings
    bank = state.bank + winnings
    facts = {"player": state.players[state.banker], "stake": state.bank, "winnings": winnings, "bank": bank}
    return _open_betting(state, state.banker, bank), (Event("lansquenet.keep-bank", "bank-kept", facts),)


def withdraw(state: State) -> Result:
    coup = _coup_just_won(state)
    facts = {"player": state.players[state.banker], "winnings": coup.winnings, "bank": state.bank}
    if coup.outcome != "tie":
        raise Refused("lansquenet.tie-withdraw", "withdraw-needs-tie", **facts)
    withdrawn = Event("lansquenet.tie-withdraw", "winnings-withdrawn", facts)
    return _open_betting(state, state.banker, state.bank), (withdrawn,)


def release(state: State) -> Result:
    seller = state.players[state.banker]
    if state.sales >= MAX_SALES:
        return pass_bank(state, Event("lansquenet.sale-limit", "sales-used-up", {"player": seller}))
    first = state.right_of(state.banker)
    facts = {"player": seller, "price": price(state), "first": state.players[first]}
    offered = state._replace(phase="sale", bank=price(state), to_act=first)
    return offered, (Event("lansquenet.buy-bank", "bank-offered", facts),)


def buy(state: State, seat: int) -> Result:
    sales = state.sales + 1
    facts = {
        "player": state.players[seat],
        "seller": state.players[state.banker],
        "price": state.bank,
        "sales": sales,
    }
    bought = Event("lansquenet.buy-bank", "bank-bought", facts)
    return _open_betting(state._replace(sales=sales), seat, state.bank), (bought,)


def decline(state: State, seat: int) -> Result:
    declined = Event("lansquenet.buy-priority", "offer-declined", {"player": state.players[seat]})
    if state.right_of(seat) == state.banker:
        return pass_bank(state, declined, Event("lansquenet.bank-passes", "nobody-buys", {}))
    return state._replace(to_act=state.right_of(seat)), (declined,)


def pass_bank(state: State, *events: Event) -> Result:
    assert state.owner is not None
    heir = state.right_of(state.owner)
    facts = {"player": state.players[heir], "owner": state.players[state.owner]}
    passed = Event("lansquenet.bank-passes", "bank-passed", facts)
    return state._replace(phase="bank", banker=heir, to_act=heir, bank=0), (*events, passed)
