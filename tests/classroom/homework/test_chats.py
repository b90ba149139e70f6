"""Hand-ins are found in whatever a chat app makes of them."""

import io
import re
import textwrap
import zipfile
from random import Random

import pytest

from benchmarks.hand_ins import CHATS, PERSIAN_DIGITS, hand_in, homework_of, message
from tutor.classroom.homework.chat import BadExport, read_chat, read_export
from tutor.classroom.homework.finding import find_hand_ins
from tutor.classroom.homework.hand_in import DIGITS, HandIn, read_code, write_code
from tutor.classroom.marks.sheet import Response

HOMEWORK = homework_of("drill-legal-cards-1", "drill-score-2")
SENT = [hand_in(HOMEWORK, name, Random(name)) for name in ("سارا احمدی", "Ali <b>", "نیما‌جان")]
SENDERS = ["Sara ❤", "+98 912 000 0000", "مامان نیما"]
MESSAGES = list(zip(SENDERS, map(message, SENT), strict=True))


def found_in(text):
    return find_hand_ins(read_chat(text))


def code_of(text):
    return text.splitlines()[1]


def wrapped(width, indent=""):
    return lambda text: "\n".join(indent + line for line in textwrap.wrap(code_of(text), width))


HARM = {
    "none": str,
    "wrapped": wrapped(23),
    "wrapped inside the marker": wrapped(3),
    "quoted": wrapped(40, "> "),
    "Persian digits": lambda text: text.translate(PERSIAN_DIGITS),
    "Arabic digits": lambda text: text.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")),
    "direction marks": lambda text: "\u202b" + re.sub("([0-9]+)", "\u200e\\1\u200f\u200b", text) + "\u202c",
    "lower case": str.lower,
    "a dash and bold": lambda text: f"*{text.replace('-', '–')}*",
    "words around it": lambda text: f"hello miss {text} and thanks\nbye",
}


def test_a_code_of_version_one_stays_readable():
    code = "1504HQNJ801TLKJKG00D0MOQ8004181HSVVLNSO"
    responses = (None, Response("shown"), Response("right", 0), Response("corrected", 65))
    expected = HandIn("0123abcd", 15, 1_800_000_000, "Ali", responses)
    assert (read_code(code), write_code(expected)) == (expected, code)


@pytest.mark.parametrize("app", CHATS)
def test_each_app_keeps_every_hand_in_through_every_harm(app):
    for name, harm in HARM.items():
        chat = [("Teacher", "Due on Tuesday"), *((sender, harm(text)) for sender, text in MESSAGES)]
        found = found_in(CHATS[app](chat))
        assert found.hand_ins == list(zip(SENDERS, SENT, strict=True)), name
        assert (found.damaged, found.others) == ([], [("Teacher", "Due on Tuesday")]), name


@pytest.mark.parametrize("app", CHATS)
def test_a_hand_in_sent_in_two_halves_is_joined_across_other_messages(app):
    (first, text), *rest = MESSAGES
    found = found_in(CHATS[app]([(first, text[:-35]), *rest, (first, "oops"), (first, text[-35:])]))
    assert ([one.hand_in for one in found.hand_ins], found.damaged) == (SENT, [])


@pytest.mark.parametrize("between", ["\nSara\n18:03\n", "\nSara 18:03 | ", "\n\nToday\nسارا\n۱۸:۰۳ ✓✓\n"])
def test_names_and_times_of_an_unknown_shape_are_stepped_over(between):
    text = between.join(textwrap.wrap(code_of(MESSAGES[0][1]), 33))
    found = found_in(f"{text}\nAli\n18:04\n{MESSAGES[1][1]}\nthanks")
    assert ([one.hand_in for one in found.hand_ins], found.damaged) == (SENT[:2], [])


@pytest.mark.parametrize("app", CHATS)
def test_each_damaged_message_is_named_and_the_rest_are_kept(app):
    text = MESSAGES[0][1]
    damaged = {
        "cut-short": text[:-12],
        "altered": text[:-20] + ("A" if text[-20] != "A" else "B") + text[-19:],
        "no-beginning": text[-60:],
        "newer": text.replace("CTHW1", "CTHW2"),
    }
    found = found_in(CHATS[app]([MESSAGES[1], *damaged.items(), MESSAGES[2]]))
    assert [one.hand_in for one in found.hand_ins] == SENT[1:]
    assert {one.sender: one.fault for one in found.damaged} == {fault: fault for fault in damaged}
    assert "سارا احمدی" in found.damaged[0].quote and not found.others


def test_no_slip_of_one_character_is_read_as_other_answers():
    code, generator = write_code(SENT[0]), Random(1)
    for place in range(len(code)):
        other = generator.choice(DIGITS)
        for slip in (other, "", code[place] + other):
            assert read_code(code[:place] + slip + code[place + 1 :]) in (None, SENT[0])


def zipped(**files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name.replace("_", "."), text)
    return content.getvalue()


def test_an_exported_file_is_read_zipped_or_in_any_unicode():
    text = CHATS["whatsapp-iphone"](MESSAGES)
    files = [text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")]
    for content in (*files, zipped(chat_txt=text, a_jpg="\0"), text.encode() + b"\0"):
        assert find_hand_ins(read_export(content)).hand_ins == list(zip(SENDERS, SENT, strict=True))


def test_an_export_that_a_mac_zipped_is_read():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("ChatExport/messages.html", CHATS["telegram-html"](MESSAGES))
        archive.writestr("__MACOSX/ChatExport/._messages.html", b"\0\5\x16\7\0\2\0\0Mac OS X")
    assert find_hand_ins(read_export(content.getvalue())).hand_ins == list(zip(SENDERS, SENT, strict=True))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(99), "not-a-chat"),
        (lambda: zipped(chat_txt="hello")[:-30], "not-a-chat"),
        (lambda: zipped(a_jpg="x"), "not-a-chat"),
        (lambda: zipped(chat_txt=" " * 9_000_000), "large-file"),
        (lambda: b"x\n" * 100_001, "large-file"),
        (lambda: b"CTHW1" * 5001, "large-file"),
        (lambda: b"x" * (2**21 + 1), "large-file"),
    ],
)
def test_a_file_that_is_no_chat_is_refused_with_its_cause(make, cause):
    with pytest.raises(BadExport, match=cause):
        find_hand_ins(read_export(make()))
