"""The referee's five questions. Each reads its form's fields and puts them to the engine."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from tutor.course.names import local_names
from tutor.engine import Refused, lansquenet, paston, rules_from_form
from tutor.engine.cards import Card, Cards, Suit, parse_cards
from tutor.engine.text import excerpt, parse_whole_number
from tutor.present.language import Translator
from tutor.present.narration import narrate_html
from tutor.present.scene import Marks, Row, Scene, cards_scene, hand_order

Fields = Mapping[str, str]

# Each question's fields, and what they start as.
DEFAULTS: dict[str, dict[str, str]] = {
    "trick": {"trump": "H", "cards": ""},
    "card": {"trump": "H", "led": "S", "cards": "", "card": "", "opening_lead": "any"},
    "score": {
        "contract": "paston",
        "left": "2",
        "right": "2",
        "whist_reward": "tens",
        "whist_penalty": "graded",
        "surrender_bonus": "2",
    },
    "bank": {"players": "", "owner": "0", "sales": "0", "holder": "1", "event": "lost"},
    "bet": {"bank": "100", "covered": "0", "amount": ""},
}
# These hold for the whole deal or evening, so they go with the reader from one question to the next.
CARRIED = ("trump", "contract", "players", "opening_lead", "whist_reward", "whist_penalty", "surrender_bonus")
MOST_CARDS = {"trick": 3, "card": paston.TRICKS}
BANK_EVENTS = ("lost", "released", "no-bets")
# In place of the suit led, of a contract, and of a whister's tricks.
OPENING, SURRENDER, PASSED = "opening", "surrender", "pass"

_USUAL_PLAYERS = local_names("ABCD")
_SUITS = {suit.letter: suit for suit in Suit}
_LOSING_COUP, _WINNING_COUP = parse_cards("7H QS QD"), parse_cards("7H QS 7D")


class Verdict(NamedTuple):
    """An answer, the reasons for it and the rules that it rests on. With no rule it is only a prompt."""

    answer: Markup
    reasons: tuple[Markup, ...] = ()
    rules: tuple[str, ...] = ()
    scene: Scene | None = None
    refusal: Refused | None = None


def ask(t: Translator, question: str, fields: Fields) -> Verdict:
    try:
        return _ANSWERS[question](t, DEFAULTS[question] | dict(fields))
    except Refused as refusal:
        return Verdict(Markup(), refusal=refusal)


def chosen_cards(question: str, fields: Fields) -> Cards:
    """The cards picked so far. Of a hand-edited address, as many as make sense."""
    try:
        cards = parse_cards(fields.get("cards", ""))
    except Refused:
        return ()
    return tuple(card for card in dict.fromkeys(cards) if card in paston.PACK)[: MOST_CARDS[question]]


def carried(earlier: Fields, fields: Fields) -> dict[str, str]:
    """What the next question starts from. Trumps and contract follow whichever of them this one asks for."""
    usual = {name: value for defaults in DEFAULTS.values() for name, value in defaults.items()}
    told = {name: value for name, value in {**earlier, **fields}.items() if name in CARRIED}
    trumps = {contract.word: contract.trump.letter for contract in paston.Contract}
    if fields.get("contract") in trumps:
        told["trump"] = trumps[fields["contract"]]
    elif "trump" in fields and trumps.get(told.get("contract", "")) != fields["trump"]:
        told["contract"] = next(
            (word for word in trumps if trumps[word] == fields["trump"]), usual["contract"]
        )
    return {name: value for name, value in told.items() if value != usual[name]}


def player_names(t: Translator, fields: Fields) -> list[str]:
    """Those typed, or until then the usual ones in the reader's language."""
    typed = [name.strip() for name in re.split("[,،]", fields["players"]) if name.strip()]
    return typed or list(map(t.player, _USUAL_PLAYERS))


def seats_in_range(t: Translator, fields: Fields) -> dict[str, str]:
    """When the list of players shrinks, a seat that has gone falls back to its default."""
    seats = set(map(str, range(len(player_names(t, fields)))))
    return {name: DEFAULTS["bank"][name] for name in ("owner", "holder") if fields[name] not in seats}


def _one_of(text: str, choices: Mapping[str, object] | tuple[str, ...]) -> str:
    if text not in choices:
        raise Refused(None, "not-a-choice", text=excerpt(text))
    return text


def _number(text: str, most: int) -> int:
    return int(_one_of(text, tuple(map(str, range(most + 1)))))


def _house_rules(fields: Fields) -> paston.HouseRules:
    return paston.HouseRules.read(rules_from_form("paston", fields))


def _trick(t: Translator, fields: Fields) -> Verdict:
    trump, cards = _SUITS[_one_of(fields["trump"], _SUITS)], chosen_cards("trick", fields)
    if len(cards) < 2:
        return Verdict(t.html(f"referee.trick.pick-{len(cards) + 1}"))
    best = paston.winning_card(cards, trump)
    places = [t(f"referee.trick.place-{place}") for place in range(1, len(cards) + 1)]
    return Verdict(
        t.html("referee.trick.wins", card=best),
        (t.html(f"referee.trick.by-{'trump' if best.suit is trump else 'suit'}", suit=best.suit),),
        ("paston.trick-winner",),
        cards_scene(t, [Row(cards, captions=places)], marks=Marks(highlight=(best,))),
    )


def _card(t: Translator, fields: Fields) -> Verdict:
    trump, hand = _SUITS[_one_of(fields["trump"], _SUITS)], tuple(hand_order(chosen_cards("card", fields)))
    led = _SUITS.get(_one_of(fields["led"], (*_SUITS, OPENING)))
    if not hand:
        return Verdict(t.html("referee.card.pick"))
    must_lead_trump = _house_rules(fields).opening_lead == "trump"
    allowed = paston.playable(hand, led, trump, must_lead_trump=must_lead_trump)
    tried: Card | None = next((card for card in hand if str(card) == fields["card"]), None)
    rule = "paston.opening-lead" if led is None else "paston.follow-or-trump"
    if led is None:
        duty = "lead-any" if allowed == hand else "lead-trump"
    else:
        duty = "follow" if allowed[0].suit is led else "trump" if allowed[0].suit is trump else "free"
    if tried is None:
        answer = t.html(f"referee.card.{'any' if allowed == hand else 'only'}", cards=allowed)
    else:
        answer = t.html(f"referee.card.{'yes' if tried in allowed else 'no'}", card=tried)
    marks = Marks(
        pick=hand,
        highlight=allowed,
        dim=set(hand) - set(allowed),
        wrong={tried} - set(allowed) if tried else (),
    )
    reason = t.html(f"referee.card.{duty}", led=led, trump=trump)
    return Verdict(answer, (reason,), (rule,), cards_scene(t, [Row(hand)], marks=marks))


def _score(t: Translator, fields: Fields) -> Verdict:
    rules = _house_rules(fields)
    if fields["contract"] == SURRENDER:
        scores = paston.score_surrender(0, rules)
    else:
        answers = {1: fields["left"], 2: fields["right"]}
        taken = {seat: _number(said, paston.TRICKS) for seat, said in answers.items() if said != PASSED}
        tricks = (max(paston.TRICKS - sum(taken.values()), 0), taken.get(1, 0), taken.get(2, 0))
        scores = paston.score_deal(0, paston.parse_contract(fields["contract"]), taken, tricks, rules)
    names = [t(f"referee.score.{seat}") for seat in ("declarer", "left", "right")]
    declarer, left, right = (t.value(score.points, "+" if score.points else "") for score in scores)
    reasons = [narrate_html(t, score.event(name)) for score, name in zip(scores, names, strict=True)]
    if any(score.reason == "whisted" for score in scores):
        reasons.append(t.html("referee.score.reconstructed"))
    cited = [score.rule for score in scores]
    cited += ["paston.multipliers" for score in scores if score.multiplier > 1]
    answer = t.html("referee.score.answer", declarer=declarer, left=left, right=right)
    return Verdict(answer, tuple(reasons), tuple(dict.fromkeys(cited)))


def _bank(t: Translator, fields: Fields) -> Verdict:
    state = _bank_given_up(t, fields)
    offered = []
    rules = ["lansquenet.bank-passes"]
    reasons = []
    if state.phase == "choose":
        state, events = lansquenet.apply(state, lansquenet.Action("release", state.to_act))
        while state.phase == "sale" and state.to_act is not None:
            offered.append(state.players[state.to_act])
            state, _ = lansquenet.apply(state, lansquenet.Action("decline", state.to_act))
        rules.insert(0, "lansquenet.buy-priority" if offered else events[0].rule)
        reasons = [] if offered else [narrate_html(t, events[0])]
    facts = {"heir": state.players[state.banker], "owner": state.players[state.owner or 0]}
    if offered:
        reasons = [t.html("referee.bank.order", players=offered), t.html("referee.bank.unsold", **facts)]
        return Verdict(t.html("referee.bank.offered", player=offered[0]), tuple(reasons), tuple(rules))
    reasons.append(t.html("referee.bank.why", **facts))
    return Verdict(t.html("referee.bank.passes", **facts), tuple(reasons), tuple(rules))


def _bank_given_up(t: Translator, fields: Fields) -> lansquenet.State:
    """The position after the coup that the form describes. Its cards and amounts do not matter."""
    state = lansquenet.start(player_names(t, fields))
    event, sales = _one_of(fields["event"], BANK_EVENTS), _number(fields["sales"], lansquenet.MAX_SALES)
    owner = _number(fields["owner"], len(state.players) - 1)
    holder = _number(fields["holder"], len(state.players) - 1) if sales else owner
    if sales == 1 and holder == owner:
        raise Refused("lansquenet.buy-priority", "sold-to-self", player=state.players[owner])
    state = state._replace(
        phase="bet", owner=owner, banker=holder, sales=sales, bank=1, to_act=state.right_of(holder)
    )
    while state.phase == "bet":
        state, _ = lansquenet.apply(
            state, lansquenet.Action("pass" if event == "no-bets" else "bet", state.to_act, 1)
        )
    if state.phase == "turn":
        cards = _LOSING_COUP if event == "lost" else _WINNING_COUP
        state, _ = lansquenet.apply(state, lansquenet.Action("turn", cards=cards))
    return state


def _bet(t: Translator, fields: Fields) -> Verdict:
    if not fields["bank"].strip():
        return Verdict(t.html("referee.bet.type"))
    bank, covered = parse_whole_number(fields["bank"]), parse_whole_number(fields["covered"].strip() or "0")
    state = lansquenet.start([t(f"referee.bet.{seat}") for seat in ("banker", "earlier", "next")])
    state, _ = lansquenet.apply(state, lansquenet.Action("bank", 0, bank))
    state, _ = lansquenet.apply(state, lansquenet.Action("bet" if covered else "pass", 1, covered))
    if state.phase != "bet":
        return Verdict(
            t.html("referee.bet.nothing"), (t.html("referee.bet.full"),), ("lansquenet.betting-ends",)
        )
    limits = t.html(f"referee.bet.{'range' if covered else 'open'}", uncovered=state.uncovered, bank=bank)
    if not fields["amount"].strip():
        return Verdict(limits, (), ("lansquenet.bet-limit",))
    amount = parse_whole_number(fields["amount"])
    bet = lansquenet.Action("bet", 2, amount)
    if not lansquenet.is_legal(state, bet):
        return Verdict(t.html("referee.bet.no", amount=amount), (limits,), ("lansquenet.bet-limit",))
    first, *later = lansquenet.apply(state, bet)[1]
    returned = tuple(t.html("referee.bet.returned") for event in later if event.code == "bets-returned")
    return Verdict(t.html("referee.bet.yes", amount=amount), returned or (limits,), (first.rule,))


_ANSWERS: dict[str, Callable[[Translator, Fields], Verdict]] = {
    "trick": _trick,
    "card": _card,
    "score": _score,
    "bank": _bank,
    "bet": _bet,
}
