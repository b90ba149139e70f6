import base64
import random
import re

import pytest
from markupsafe import Markup

from tutor.hosts import conversation
from tutor.hosts.conversation import Conversations
from tutor.hosts.forms import form_fields
from tutor.hosts.messages import BadMessage
from tutor.hosts.refusals import refusals_in
from tutor.present.html import ASSETS
from tutor.screens.screen import Download, Outdated, Page


class Diary:
    """Its outcome shows every act that is lost, repeated or out of order."""

    def __init__(self, visit):
        self.text, self.news, self.download = visit.stored.get("diary", ""), "", None

    def handle(self, act):
        self.news, self.download = "", None
        if act.name == "late":
            raise Outdated
        if act.name == "save":
            self.download = Download("diary.zip", "application/zip", b"\x00\xff")
        else:
            self.news = str(int(act.value))
            self.text += f"{self.news},"

    def render(self):
        return Page(
            "", Markup(self.text), store={"diary": self.text}, announce=self.news, download=self.download
        )


def message(*acts, tab="first-tab", opening=1, seen=0, stored=None):
    visit = None if stored is None else {"languages": ["fa-IR"], "stored": stored}
    return {"tab": tab, "opening": opening, "page": "score", "seen": seen, "visit": visit, "acts": list(acts)}


def write(number, value=None):
    return {"id": number, "name": "write", "value": value or str(number)}


@pytest.mark.parametrize("seed", range(100))
def test_acts_happen_once_and_in_order_through_losses_repeats_and_restarts(seed):
    rng, host = random.Random(seed), Conversations()
    stored, heard, to_host, to_browser = {}, [], [], []
    made, seen, opening, is_open = 0, 0, 1, False
    while seen < 25:
        made = min(25, made + rng.randrange(2))
        acts = map(write, range(seen + 1, made + 1))
        to_host.append(message(*acts, opening=opening, seen=seen, stored=None if is_open else dict(stored)))
        if rng.random() < 0.05:
            host = Conversations()
        for line in (to_host, to_browser):
            rng.shuffle(line)
            line += line[: rng.random() < 0.2]
            del line[: rng.random() < 0.3]
        while to_host and rng.random() < 0.6:
            to_browser.append(host.answer(to_host.pop(), Diary))
        while to_browser and rng.random() < 0.6:
            reply = to_browser.pop()
            if reply["opening"] == opening and reply.get("lost"):
                opening, is_open = opening + 1, False
            elif reply["opening"] == opening and reply["ack"] >= seen:
                heard += [effect["announce"] for effect in reply["effects"] if effect["id"] > seen]
                stored |= reply["store"]
                seen, is_open = reply["ack"], True
    assert heard == stored["diary"].split(",")[:-1] == [str(number) for number in range(1, 26)]


def test_a_download_and_a_refusal_outlive_the_acts_after_them_until_they_are_seen():
    host = Conversations()
    acts = [{"id": 1, "name": "save"}, {"id": 2, "name": "late"}, write(3)]
    saved, refused, _ = host.answer(message(*acts, stored={}), Diary)["effects"]
    assert base64.b64decode(saved["download"]["base64"]) == b"\x00\xff"
    assert "انجام نشد" in refused["refusal"]
    assert host.answer(message(write(4), seen=3), Diary)["effects"] == [{"id": 4, "announce": "4"}]


def test_a_fault_keeps_what_came_before_it_and_is_told_in_the_visitors_language():
    reply = Conversations().answer(message(write(1), write(2, "no number"), write(3), stored={}), Diary)
    html = reply["view"]["html"]
    assert (reply["store"], "مشکلی" in html, "ValueError" in html) == ({"diary": "1,"}, True, False)


def test_conversations_are_bounded_in_count_size_and_idle_time(monkeypatch):
    monkeypatch.setattr(conversation, "MOST_CONVERSATIONS", 3)
    clock = iter(range(10**6))
    host = Conversations(lambda: next(clock))

    def is_kept(tab):
        return "lost" not in host.answer(message(tab=tab), Diary)

    for number in range(5):
        host.answer(message(tab=f"small-tab-{number}", stored={}), Diary)
    assert [is_kept(f"small-tab-{number}") for number in range(5)] == [False, False, True, True, True]
    for tab in ("large-tab-1", "large-tab-2"):
        host.answer(message(tab=tab, stored={"diary": "1," * conversation.MOST_CHARACTERS}), Diary)
    assert [is_kept(tab) for tab in ("large-tab-1", "large-tab-2", "small-tab-4")] == [False, True, True]
    host.answer(message(tab="large-tab-2") | {"closing": True})
    assert not is_kept("large-tab-2")
    clock = iter([conversation.IDLE_SECONDS + 1000])
    host.tidy()
    assert len(host) == 0


@pytest.mark.parametrize(
    "wrong",
    [
        [],
        {"tab": "short"},
        message({"id": "1"}),
        message({"id": 1, "fields": {"name": 1}}),
        message({"id": 1, "file": "a"}),
        message(stored={}) | {"page": "elsewhere"},
    ],
)
def test_what_no_page_would_send_is_refused(wrong):
    with pytest.raises(BadMessage):
        Conversations().answer(wrong)


def test_a_form_is_read_as_a_browser_would_send_it():
    html = """<form id="other" data-do="set"><input name="text" value="no"></form>
    <form data-do="set"><input name="text" value="a &amp; b"><input name="off" value="1" disabled>
    <input type="radio" name="r" value="1"><input type="radio" name="r" value="2" checked>
    <input type="checkbox" name="c"><select name="s"><option>x</option><option selected>y</option></select>
    <textarea name="long">1 &lt; 2</textarea><button name="b" value="1">Go</button></form>"""
    assert form_fields(html, "set") == {"text": "a & b", "r": "2", "s": "y", "long": "1 < 2"}
    assert form_fields(html, "gone") is None


def test_quick_taps_on_a_repeatable_control_all_count_while_it_is_offered():
    class Pack:
        def __init__(self, visit):
            self.turned = 0

        def handle(self, act):
            if act.move != str(self.turned):
                raise Outdated
            self.turned += 1

        def render(self):
            turn = f'<button data-do="turn" data-repeat {"disabled" * (self.turned == 3)}></button>'
            return Page(
                "", Markup(f'<p data-move="{self.turned}">{turn}<button data-do="pass"></button></p>')
            )

    def refused(name):
        acts = [{"id": number, "name": name, "move": "0", "seen": 0} for number in range(1, 5)]
        return [effect["id"] for effect in Conversations().answer(message(*acts, stored={}), Pack)["effects"]]

    assert (refused("turn"), refused("pass")) == ([4], [2, 3, 4])


def test_a_form_sent_ahead_of_its_replies_carries_no_stale_value():
    class Pair:
        """Fills in the second number, so that they make ten."""

        def __init__(self, visit):
            self.fields = {"first": "5", "second": "5", "note": ""}

        def handle(self, act):
            self.fields = dict(act.fields)
            if act.name == "fill":
                self.fields["second"] = str(10 - int(act.fields["first"]))

        def render(self):
            inputs = "".join(f'<input name="{name}" value="{text}">' for name, text in self.fields.items())
            return Page("", Markup(f'<form id="pair">{inputs}</form>'), store=self.fields)

    shown = {"form": "pair", "seen": 0, "fields": {"first": "6", "second": "5", "note": "mine"}}
    acts = [
        {"id": 1, "name": "fill", "own": ["first"], **shown},
        {"id": 2, "name": "save", "own": ["note"], **shown},
    ]
    reply = Conversations().answer(message(*acts, stored={}), Pair)
    assert reply["store"] == {"first": "6", "second": "4", "note": "mine"}


@pytest.mark.parametrize("was_read", [False, True])
def test_a_refusal_that_the_next_act_takes_off_the_page_is_still_told(was_read):
    names = {f"name{seat}": name for seat, name in enumerate("ABC")}
    acts = [
        {"id": 1, "name": "agree", "fields": names | {"name1": "A"}},
        {"id": 2, "name": "agree", "fields": names, "own": ["name1"], "seen": int(was_read)},
    ]
    host = Conversations()
    (refusal,) = refusals_in(host.answer(message(acts[0], stored={}))["view"]["html"])
    reply = host.answer(message(*acts))
    assert not refusals_in(reply["view"]["html"])
    told = [effect["refusal"] for effect in reply["effects"] if "refusal" in effect]
    assert told == ([] if was_read else [refusal])


@pytest.mark.parametrize(("page", "refused"), [("backup", "restore"), ("homework", "create")])
def test_every_page_tells_of_a_refusal_that_was_overtaken(page, refused):
    acts = [{"id": number, "name": name, "seen": 0} for number, name in enumerate((refused, "other"), 1)]
    reply = Conversations().answer(message(*acts, stored={}) | {"page": page})
    assert not refusals_in(reply["view"]["html"])
    assert [effect["id"] for effect in reply["effects"] if effect.get("refusal")] == [2]


def test_every_refusal_in_the_templates_is_drawn_so_that_it_can_be_found():
    tags = [
        tag
        for path in (ASSETS.parent / "templates").rglob("*.html")
        for tag in re.findall(r"<[^<>]*>", path.read_text(encoding="utf-8"))
        if re.search(r'class="[^"]*\bbad\b', tag) and 'role="alert"' in tag
    ]
    assert tags and [tag for tag in tags if refusals_in(f"{tag}No.</p>") != ["No."]] == []


def test_a_slip_in_a_live_field_that_was_typed_over_is_not_brought_up():
    acts = [
        {"id": number, "name": "set", "fields": {"seed": seed}, "seen": 0}
        for number, seed in enumerate(("x", "7"), 1)
    ]
    host, odds = Conversations(), {"page": "odds", "visit": {"params": {"game": "lansquenet"}}}
    assert refusals_in(host.answer(message(acts[0]) | odds)["view"]["html"])
    assert not any("refusal" in effect for effect in host.answer(message(*acts) | odds)["effects"])
