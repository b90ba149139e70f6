"""The questions that /odds answers about Paston."""

from math import comb

from markupsafe import Markup

from tutor.analysis.paston.odds import bot_deals, exact, sampled
from tutor.analysis.paston.odds.sacrifice import sacrifice_gain
from tutor.engine import Record
from tutor.engine.cards import ACE, Cards, Suit
from tutor.engine.links import pack_record
from tutor.engine.paston import DECLARER_TARGET, PACK, TRICKS, View, format_action, view_of
from tutor.present.coach import thumb_choice
from tutor.present.language import Translator
from tutor.present.odds import paston_charts as charts
from tutor.present.odds.analyst import Analyst
from tutor.present.odds.sacrifice_topic import sacrifice
from tutor.present.odds.sections import Fact, Reason, Section, chance_fact, formula
from tutor.present.odds.settings import WHIST_RULES, Settings
from tutor.present.players import default_names
from tutor.present.scene import Marks, Row, Scene, cards_scene, hand_order

_SEATS = ("A", "B", "C")
_HAND = ("hand", "seed")


def hand(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    cards = settings.cards
    if len(cards) < TRICKS:
        return _unfinished(t, cards)
    view = bot_deals.view_holding(_SEATS, cards)
    if view is None:
        return Section(t.html("odds.hand.annulled"), (), (), (), _HAND, "paston.redeal", _scene(t, cards))
    reasons = tuple(Reason(t.html(f"odds.hand.why-{step}")) for step in ("sample", "solve", "open"))
    section = Section(Markup(), (), (), reasons, _HAND, "paston.declarer-target", _scene(t, cards))
    chances = analyst.ask(sampled.contract_chances, view)
    if not chances:
        return section
    best = max(chances, key=lambda contract: chances[contract].value)
    key = "odds.hand.answer" if chances[best].value else "odds.hand.answer-hopeless"
    answer = t.html(key, contract=best, suit=best.trump, chance=chances[best].value)
    return section._replace(answer=answer, charts=(charts.contracts_chart(t, chances),))


def prikup(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    cards = settings.cards
    if len(cards) < TRICKS:
        return _unfinished(t, cards)
    suit, unseen = charts.longest_suit(cards), exact.UNSEEN_BEFORE_BIDDING
    wanted = exact.SUIT_LENGTH - sum(card.suit is suit for card in cards)
    aces = len(Suit) - sum(card.rank == ACE for card in cards)
    none, pairs = exact.prikup_holds(wanted)[0], comb(unseen, 2)
    return Section(
        t.html("odds.prikup.answer", suit=suit, chance=1 - none),
        (
            chance_fact(t, t("odds.prikup.another", suit=suit), 1 - none),
            chance_fact(t, t("odds.prikup.an-ace"), 1 - exact.prikup_holds(aces)[0]),
            chance_fact(t, t("odds.prikup.one-card"), 1 - exact.prikup_holds(1)[0]),
        ),
        (charts.prikup_chart(t, cards),),
        (
            Reason(
                t.html("odds.prikup.why-pairs", unseen=unseen),
                formula(t, unseen, "×", unseen - 1, "÷", 2, "=", pairs),
            ),
            Reason(
                t.html("odds.prikup.why-none", suit=suit, others=unseen - wanted),
                formula(t, unseen - wanted, "×", unseen - wanted - 1, "÷", 2, "=", comb(unseen - wanted, 2)),
            ),
            Reason(
                t.html("odds.prikup.why-rest"),
                formula(t, 1, "−", (comb(unseen - wanted, 2), pairs), "=", 1 - none),
            ),
        ),
        _HAND,
        "paston.prikup",
        _scene(t, cards),
    )


def surrender(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    snapshot = bot_deals.first_position(_SEATS, settings.seed, bot_deals.is_discarding)
    view = _view(snapshot, settings)
    title = t("odds.surrender.won" if view.bid else "odds.surrender.forced", contract=view.bid)
    scene = cards_scene(t, [Row(hand_order(view.hand), title)], marks=Marks(highlight=view.prikup))
    section = _decision(t, "surrender", view, analyst, _packed(t, snapshot, settings))
    return section._replace(scene=scene, controls=("surrender_bonus", *section.controls))


def whist(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    snapshot = bot_deals.first_position(_SEATS, settings.seed, bot_deals.is_whisting)
    view = _view(snapshot, settings)
    assert view.contract is not None
    row = Row(hand_order(view.hand), t("odds.whist.situation", contract=view.contract))
    section = _decision(t, "whist", view, analyst, _packed(t, snapshot, settings))
    return section._replace(scene=cards_scene(t, [row], trump=view.contract.trump))


def play(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    snapshot = bot_deals.first_position(_SEATS, settings.seed, bot_deals.is_close_finish)
    deal = snapshot.state.deal
    assert deal.declarer is not None and deal.contract is not None
    before_play = snapshot._replace(actions=snapshot.actions[: -TRICKS * (1 + len(deal.whisters))])
    views: dict[str, View] = {
        t("odds.play.declarers-view"): view_of(snapshot.state, deal.declarer),
        t("odds.play.defenders-view"): view_of(snapshot.state, deal.whisters[0]),
    }
    histories = {name: analyst.ask(sampled.making_history, view) or [] for name, view in views.items()}
    held = sampled.after_tricks(view_of(snapshot.state, deal.declarer), 0).hand
    tricks = deal.taken[deal.declarer]
    key = "odds.play.answer-made" if tricks >= DECLARER_TARGET else "odds.play.answer-failed"
    return Section(
        t.html(key, contract=deal.contract, tricks=tricks),
        (),
        (charts.making_chart(t, histories, t("odds.play.sentence")),) if all(histories.values()) else (),
        tuple(Reason(t.html(f"odds.play.why-{step}")) for step in ("view", "voids", "open")),
        ("seed",),
        "paston.declarer-target",
        cards_scene(t, [Row(hand_order(held), t("odds.play.situation"))], trump=deal.contract.trump),
        _packed(t, before_play, settings),
    )


def splits(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    missing, unseen = exact.SUIT_LENGTH - settings.trumps, 2 * TRICKS
    shapes = exact.either_way(exact.trump_splits(missing))
    (first, second), chance = max(shapes.items(), key=lambda shape: shape[1])
    sides: tuple[int | str, ...] = ("×", 2) if first != second else ()
    ways: tuple[int | str, ...] = (comb(TRICKS, first), "×", comb(TRICKS, second), *sides)
    count, places = int(chance * comb(unseen, missing)), comb(unseen, missing)
    facts = {"trumps": settings.trumps, "missing": missing, "first": first, "second": second}
    sentence = t("odds.splits.sentence", chance=shapes[missing, 0])
    return Section(
        t.html("odds.splits.answer", chance=chance, **facts),
        (),
        (charts.splits_chart(t, shapes, sentence),),
        (
            Reason(t.html("odds.splits.why-places", **facts), formula(t, places)),
            Reason(t.html("odds.splits.why-ways", **facts), formula(t, *ways, "=", count)),
            Reason(t.html("odds.splits.why-share"), formula(t, (count, places), "≈", t.value(chance, ".1%"))),
        ),
        ("trumps",),
        "paston.follow-or-trump",
    )


def redeals(t: Translator, settings: Settings, analyst: Analyst) -> Section:
    chances, size = exact.redeal_chances(), len(PACK)
    hands = comb(size, TRICKS)
    return Section(
        t.html("odds.redeals.answer", count=round(1 / chances.first_deal)),
        (Fact(t("odds.redeals.first-deal"), t.value(chances.first_deal, ".2%")),),
        (charts.redeals_chart(t),),
        (
            Reason(t.html("odds.redeals.why-bottom"), formula(t, chances.bottom_seven)),
            Reason(
                t.html("odds.redeals.why-low"),
                formula(t, 3, "×", (int(chances.low_spades * hands / 3), hands)),
            ),
            Reason(
                t.html("odds.redeals.why-prikup"),
                formula(t, (2, size), "×", (1, size - 1), "=", chances.jack_and_seven),
            ),
        ),
        (),
        "paston.redeal",
    )


def _decision(t: Translator, topic: str, view: View, analyst: Analyst, record: str) -> Section:
    reasons = (
        Reason(t.html(f"odds.{topic}.why", cost=-sacrifice_gain(view.rules))),
        Reason(t.html("odds.choices.why-sample")),
        Reason(t.html("odds.reconstruction")),
    )
    section = Section(Markup(), (), (), reasons, (*WHIST_RULES, "seed"), f"paston.{topic}", record=record)
    choices = analyst.ask(sampled.choices, view)
    if not choices:
        return section if choices is None else section._replace(answer=thumb_choice(t, view))
    best, second = (charts.choice_label(t, choice) for choice in choices[:2])
    gap = choices[1].shortfall
    key = "odds.choices.answer" if gap.low > 0 else "odds.choices.answer-close"
    answer = t.html(key, best=best, second=second, gap=gap.value)
    return section._replace(answer=answer, charts=(charts.choices_chart(t, view.phase, choices),))


def _view(snapshot: bot_deals.Snapshot, settings: Settings) -> View:
    return view_of(snapshot.state._replace(rules=settings.paston_rules), snapshot.state.to_act)


def _packed(t: Translator, snapshot: bot_deals.Snapshot, settings: Settings) -> str:
    players = tuple(default_names(t, len(_SEATS)))
    actions = tuple(format_action(action, players) for action in snapshot.actions)
    return pack_record(Record("paston", players, actions, settings.paston_rules.changes()))


def _scene(t: Translator, cards: Cards) -> Scene:
    return cards_scene(t, [Row(hand_order(cards), t("odds.hand.yours"))])


def _unfinished(t: Translator, cards: Cards) -> Section:
    return Section(
        t.html("odds.hand.pick-more", count=TRICKS - len(cards)), (), (), (), _HAND, scene=_scene(t, cards)
    )


TOPICS = {
    topic.__name__: topic for topic in (hand, prikup, surrender, whist, play, sacrifice, splits, redeals)
}
