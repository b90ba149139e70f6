import json
import re
from urllib.parse import parse_qs, urlsplit

from tests.course.authoring import AUCTION, CLUB_LED, LANSQUENET, PASTON, site_with
from tutor.course.library import library
from tutor.course.runner import run_lesson
from tutor.engine.links import unpack_record
from tutor.present.html import live_url
from tutor.present.language import translator
from tutor.present.lessons.lists import examples_page, learn_page
from tutor.present.lessons.pages import drill_page, lesson_page
from tutor.present.lessons.script import unpack_script
from tutor.present.lessons.staging import ledger

EN, FA = translator("en"), translator("fa")


def script_of(t, site, name="own-lesson", url=None):
    body = lesson_page(t, url or live_url(t), site, site.get(name)).body
    return unpack_script(re.search(r'data-script="([^"]*)"', body)[1])


def steps_of(t, site):
    return script_of(t, site)["views"][0]["steps"]


def test_a_teachers_html_stays_text(tmp_path):
    tag = "<img src=x onerror=alert(1)>"
    lesson = f'players = ["{tag}", "B"]\ntitle = "{tag}"\n[[step]]\nactions = "{tag} bank 5"\n'
    lesson += f'text = "{tag} {{banker}} {{bank:{tag}|{tag}}}"\n'
    lesson += f'hint = "{tag}"\noptions = ["{tag}", "b"]\nreplies = "{tag}"'
    site = site_with(tmp_path, lesson=LANSQUENET + lesson, course=f'format = 1\ntitle = "{tag}"')
    (step,) = steps_of(EN, site)
    assert "<img" not in json.dumps(step) and step["text"].count("&lt;img") == 3
    for page in (
        learn_page(EN, live_url(EN), site),
        lesson_page(EN, live_url(EN), site, site.get("own-lesson")),
    ):
        assert "<img" not in page.body


def test_a_text_in_one_language_keeps_its_direction_and_digits(tmp_path):
    steps = '[[step]]\nactions = "A bank 12"\ntext.fa = "{bank}"\n[[step]]\ntext = "A مبلغ {bank} گذاشت"'
    site = site_with(tmp_path, lesson=LANSQUENET + steps)
    for step in steps_of(EN, site):
        assert 'lang="fa" dir="rtl"' in step["text"] and "۱۲" in step["text"]
    assert "lang=" not in steps_of(FA, site)[0]["text"]


def test_a_seat_is_sent_no_hidden_card(tmp_path):
    steps = f'seat = "B"\n[[step]]\ntext = "x"\nactions = {[*AUCTION, "A discard 7C 7S"]}'
    sent = json.dumps(script_of(EN, site_with(tmp_path, lesson=PASTON + steps)), ensure_ascii=False)
    assert "KD" in sent and not re.search("7C|7S|9C|KS|7♣|7♠(?!.*if the jack)", sent)


def test_the_closing_words_follow_the_learners_own_move(tmp_path):
    step = f'[[step]]\ntext = "x"\nsetup = {CLUB_LED}\naccept = ["B play 7D", "B play KD"]\n'
    step += 'done = "{after_winning_card}"\n[[step]]\ntext = "y"'
    answers = steps_of(EN, site_with(tmp_path, lesson=PASTON + step))[0]["answers"]
    seven, king = (next(one["feedback"] for one in answers if card in one["label"]) for card in ("7♦", "K♦"))
    assert "7♦" in seven and "next step" not in seven
    assert king.index("K♦") < king.index("next step")


def test_play_on_from_here_opens_each_reading():
    script = script_of(EN, library(), "lansquenet-a-to-f")
    for step in script["views"][0]["steps"]:
        record = unpack_record(parse_qs(urlsplit(script["pieces"][step["game"]]).query)["record"][0])
        assert ("F pass" in record.actions[: step["upto"]]) == ("reading" in step.get("tags", []))


def test_a_site_without_the_sandbox_gets_no_dead_link():
    def url(page, **query):
        return f"{page}.html" if page in ("learn", "examples", "rules") else None

    assert not any(
        "game" in step for step in script_of(EN, library(), "paston-sacrifice", url)["views"][1]["steps"]
    )
    pages = [
        examples_page(EN, url, library()),
        lesson_page(EN, url, library(), library().get("lansquenet-odds")),
    ]
    assert not any('href="None"' in page.body for page in pages)


def test_a_lesson_that_cannot_be_played_says_why(tmp_path):
    site = site_with(tmp_path, lesson=LANSQUENET + '[[step]]\ntext = "x"\nactions = ["A bank 5", "B bet 6"]')
    assert "action 2" in lesson_page(EN, live_url(EN), site, site.get("own-lesson")).body


def test_the_page_holds_the_words_of_its_step_before_any_script_runs():
    lesson = library().get("lansquenet-tie")
    first, sixth, beyond = (lesson_page(EN, live_url(EN), library(), lesson, n).body for n in (None, 6, 99))
    assert "Choose the second card" in first and "Choose the second card" not in sixth
    assert "What happens if the second card" in sixth and "How large is" in beyond


def test_every_ledger_adds_up_and_shows_the_reset():
    for lesson in library().lessons("example"):
        for frame in run_lesson(lesson).frames:
            html = ledger(EN, frame).replace("−", "-")
            *rows, totals = [
                [int(re.sub(r"[^\d-]", "", cell) or 0) for cell in re.findall(r"<td>(.*?)</td>", row)]
                for row in html.split("<tr")[2:]
            ]
            assert [sum(row[seat] for row in rows) for seat in range(len(totals))] == totals
    assert "Reset to 0" in ledger(EN, run_lesson(library().get("paston-minus-121")).frames[-1])


def test_play_on_keeps_the_readers_seat_in_both_views():
    views = script_of(EN, library(), "paston-lone-whister")["views"]
    seat = run_lesson(library().get("paston-lone-whister")).frames[11].seat
    assert seat is not None and [view["steps"][11]["seat"] for view in views] == [seat, seat]


def test_links_to_a_list_land_on_the_right_part_of_it():
    url = live_url(EN)
    paston = examples_page(EN, url, library(), "paston").body
    assert "paston-made" in paston and "lansquenet-a-to-f" not in paston
    assert 'href="./learn?game=paston&amp;lang=en#drills"' in drill_page(EN, url, "score").body
    assert 'id="drills"' in learn_page(EN, url, library(), "paston").body
