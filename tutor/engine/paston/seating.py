"""Who deals and who speaks. Seats count clockwise: seat n + 1 sits on the left of seat n."""

SEATS = (0, 1, 2)


def left_of(seat: int) -> int:
    return (seat + 1) % 3


def right_of(seat: int) -> int:
    return (seat - 1) % 3


def opponents_of(seat: int) -> tuple[int, int]:
    """In the order in which they answer a contract."""
    return left_of(seat), right_of(seat)


def first_speaker(deals_done: int, dealer: int) -> int | None:
    """None in the first deal, where the cards decide."""
    return left_of(dealer) if deals_done else None


def next_dealer(deals_done: int, dealer: int, spoke_first: int) -> int:
    """Who deals once `deals_done` deals are over, given the dealer and first speaker of the last."""
    return spoke_first if deals_done == 1 else left_of(dealer)
