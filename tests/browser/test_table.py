"""`<ct-table>` alone, on a page opened from disk as the static site is."""

from itertools import combinations

import pytest
from markupsafe import escape
from playwright.sync_api import expect

from tests.browser.driving import axe_findings, overflows
from tests.positions import played_deal
from tutor.engine import play, start
from tutor.entries import to_json
from tutor.present.html import ASSETS
from tutor.present.language import translator
from tutor.present.scene import Marks, scene_of

EN, FA = translator("en"), translator("fa")
STATES = played_deal(8, "easy")[1]
PAGE = """<!doctype html><html lang="{t.lang}" dir="{t.dir}"><meta charset="utf-8"><title>Table</title>
<link rel="stylesheet" href="{assets}/css/base.css"><link rel="stylesheet" href="{assets}/css/table.css">
<script defer src="{assets}/js/site.js"></script><script defer src="{assets}/js/table.js"></script>
<script>picks = []; addEventListener("ct-pick", (event) => picks.push(event.detail.value))</script>
<main style="padding: 12px"><ct-table data-scene="{scene}"></ct-table></main></html>"""
BOXES = "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"


@pytest.fixture
def table(visit, tmp_path):
    def open_table(scene, t=EN, **options):
        path = tmp_path / "table.html"
        path.write_text(PAGE.format(t=t, assets=ASSETS.as_uri(), scene=escape(to_json(scene))), "utf-8")
        page = visit(path.as_uri(), lang=t.lang, **options)
        page.wait_for_selector(".sprite")
        return page

    return open_table


def show(page, scene):
    """Returns the number of things that it set moving."""
    script = (
        "(node, scene) => { node.dataset.scene = scene; return node.getAnimations({subtree: true}).length }"
    )
    return page.locator("ct-table").evaluate(script, to_json(scene))


def turn_of(state, t=EN):
    return scene_of(t, state, seat=state.to_act, marks=Marks(pick=state.deal.hands[state.to_act]))


def first(phase):
    return next(state for state in STATES if state.phase == phase)


def full_lansquenet(players):
    state, _ = play(start("lansquenet", [f"P{seat}" for seat in range(players)]), "P0 bank 1000")
    while state.phase == "bet":
        state, _ = play(state, f"P{state.to_act} bet 50")
    return play(state, "turn KH QS 2C 3C 4C 5C 6C 7C 8C")[0]


def assert_apart(boxes):
    for one, other in combinations(boxes, 2):
        assert any(
            one[near] >= other[far] - 0.5 or other[near] >= one[far] - 0.5
            for near, far in (("left", "right"), ("top", "bottom"))
        ), (one, other)


@pytest.mark.parametrize("phase", ["discard", "play"])
def test_every_card_of_a_full_hand_has_room_for_a_finger_at_360_px(table, phase):
    page = table(turn_of(first(phase)))
    exposed = page.get_by_role("button").evaluate_all(
        """cards => cards.map((card) => {
            const {left, top} = card.getBoundingClientRect();
            const corners = [[4, 4], [38, 4], [4, 38], [38, 38]];
            return corners.every(([x, y]) => card.contains(document.elementFromPoint(left + x, top + y)));
        })"""
    )
    assert exposed == [True] * (12 if phase == "discard" else 10)
    assert page.locator("ct-table").bounding_box()["height"] <= 380
    assert not overflows(page)
    assert not axe_findings(page)


def test_touch_and_keyboard_pick_cards_and_the_focus_survives_the_others_turns(table):
    lead = first("play")
    page = table(turn_of(lead), has_touch=True)
    hand = page.get_by_role("button").evaluate_all("cards => cards.map((card) => card.dataset.card)")
    for key in ("Tab", "ArrowRight", "Enter", "End", "Space"):
        page.keyboard.press(key)
    page.locator(f"[data-card='{hand[0]}']").tap()
    assert page.evaluate("picks") == [hand[1], hand[-1], hand[0]]
    show(page, scene_of(EN, STATES[STATES.index(lead) + 1], seat=lead.to_act))
    expect(page.get_by_role("group")).to_be_focused()
    show(page, turn_of(next(s for s in STATES if s.deal.tricks and s.to_act == lead.to_act)))
    expect(page.get_by_role("button").first).to_be_focused()


def test_seats_go_anticlockwise_and_nothing_collides_for_any_number_of_players(table):
    page = table(scene_of(FA, full_lansquenet(2)), FA)
    for players in range(2, 13):
        show(page, scene_of(FA, full_lansquenet(players)))
        plates = [
            page.locator(".plate", has=page.get_by_text(f"P{n}", exact=True)).bounding_box()
            for n in range(players)
        ]
        centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in plates]
        # With y pointing down, an anticlockwise ring has a negative signed area.
        area = sum(
            x * y2 - x2 * y for (x, y), (x2, y2) in zip(centres, centres[1:] + centres[:1], strict=True)
        )
        assert area < 0 or players == 2
        assert centres[0][1] == max(y for _, y in centres)
        assert_apart(page.locator(".plate, .amount span, .slot, .bank .sum").evaluate_all(BOXES))


def test_the_bankers_card_lies_on_the_bankers_own_left(table):
    state = full_lansquenet(2)
    page = table(scene_of(EN, state))
    for seat, leftmost in ((0, "KH"), (1, "QS")):
        show(page, scene_of(EN, state, seat=seat))
        lefts = {card: page.locator(f"[data-card={card}]").bounding_box()["x"] for card in ("KH", "QS")}
        assert min(lefts, key=lefts.get) == leftmost


def test_persian_does_not_mirror_the_table(table):
    state = next(state for state in STATES if state.deal.tricks and state.deal.trick)
    places = []
    for t in (EN, FA):
        page = table(scene_of(t, state, open_cards=True, marks=Marks(pick=state.deal.hands[0])), t)
        places.append(page.locator(".plate, .card").evaluate_all(BOXES))
        assert not axe_findings(page)
    assert places[0] == places[1]
    left, right = (
        page.locator(".plate", has=page.get_by_text(name, exact=True)).bounding_box() for name in "BC"
    )
    assert left["x"] < right["x"]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_unless_reduced_motion_is_asked_for(table, motion):
    page = table(scene_of(EN, STATES[0]), reduced_motion=motion)
    assert (show(page, scene_of(EN, STATES[1], seat=0)) > 0) == (motion != "reduce")
    for state in STATES[2:]:
        show(page, scene_of(EN, state, seat=0))
    expect(page.locator(".leaving")).to_have_count(0)
    expect(page.locator("[data-card]")).to_have_count(
        len(STATES[-1].deal.tricks[-1].plays) + 2 * (STATES[-1].deal.declarer == 0)
    )


def test_marks_can_change_without_a_new_scene(table):
    state = first("play")
    card = state.deal.hands[state.to_act][0]
    page = table(scene_of(EN, state, seat=state.to_act))
    expect(page.get_by_role("button")).to_have_count(0)
    marks = to_json({"pick": [str(card)], "wrong": [str(card)]})
    page.locator("ct-table").evaluate("(node, marks) => { node.dataset.marks = marks }", marks)
    expect(page.get_by_role("button")).to_have_accessible_name(f"{EN.value(card, 'name')}, wrong")


def test_a_card_keeps_its_face_while_its_marks_come_and_go(table):
    page = table(turn_of(first("play")))
    card = page.get_by_role("button").first
    plain, face = card.inner_html(), card.locator(".face").element_handle()
    mark = "(node, marks) => { node.dataset.marks = JSON.stringify(marks) }"
    page.locator("ct-table").evaluate(mark, {"wrong": [card.get_attribute("data-card")]})
    expect(card.locator(".pin.wrong")).to_have_count(1)
    page.locator("ct-table").evaluate(mark, {})
    assert card.inner_html() == plain
    assert face.evaluate("node => node.isConnected")


def test_names_stay_text(table):
    page = table(scene_of(EN, start("lansquenet", ["<img src=x>", '"&amp;'])))
    assert sorted(page.locator(".name").all_text_contents()) == ['"&amp;', "<img src=x>"]


def test_a_low_place_keeps_names_and_bets_legible_and_apart(table):
    page = table(scene_of(FA, full_lansquenet(2)), FA)
    page.locator("ct-table").evaluate("(node) => node.style.setProperty('--table-height', '216px')")
    page.wait_for_selector(".felt.low")
    scenes = [scene_of(FA, full_lansquenet(players)) for players in range(2, 13)]
    for scene in (*scenes, turn_of(first("discard")), scene_of(FA, first("play"), open_cards=True)):
        show(page, scene)
        assert page.locator("ct-table").bounding_box()["height"] <= 216.5
        sizes = page.locator(".plate .name, .total, .amount span").evaluate_all(
            "(nodes) => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))"
        )
        assert min(sizes) >= 10.4
        assert_apart(page.locator(".plate, .amount span, .slot, .step, .bank .sum").evaluate_all(BOXES))


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (
            ["Mohammad Reza Karimi", "Mohammad Reza Kazemi", "Anna Maria Luisa Rossi", "Bo"],
            {"Karimi", "Kazemi"},
        ),
        (["محمدرضا علی‌اکبر کریمی", "محمدرضا علی‌اکبر کاظمی", "علی", "سارا"], {"کریمی", "کاظمی"}),
        (["Wolfeschlegelstein1", "Wolfeschlegelstein2", "Wolfeschlegelstein", "WWWWWWWWWWWWWWWWWWWW"], set()),
    ],
)
def test_long_names_are_shortened_so_that_they_fit_and_differ(table, names, shown):
    page = table(scene_of(EN, start("lansquenet", names)))
    labels = page.locator(".plate .name")
    assert labels.evaluate_all("(nodes) => nodes.every((node) => node.scrollWidth <= node.clientWidth)")
    assert shown <= set(labels.all_text_contents())
    assert len(set(labels.all_text_contents())) == len(names)
