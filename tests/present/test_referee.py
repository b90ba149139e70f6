import pytest

from tutor.present.language import translator
from tutor.present.narration import explain
from tutor.present.rulebook.referee import ask

t = translator("en")


@pytest.mark.parametrize(
    ("question", "fields", "answer", "rule"),
    [
        ("trick", {"cards": "AS 7H KS"}, "7♥ wins.", "paston.trick-winner"),
        ("trick", {"cards": "7S AD 8S"}, "8♠ wins.", "paston.trick-winner"),
        ("trick", {"cards": "9C AD", "trump": "S"}, "9♣ wins.", "paston.trick-winner"),
        ("card", {"cards": "7S AH"}, "You may play only 7♠.", "paston.follow-or-trump"),
        ("card", {"cards": "AD 7H", "card": "AD"}, "No, you may not play A♦.", "paston.follow-or-trump"),
        ("card", {"cards": "AD 7C", "card": "AD"}, "Yes, you may play A♦.", "paston.follow-or-trump"),
        ("card", {"cards": "AD 7H", "led": "opening"}, "You may play any of them.", "paston.opening-lead"),
        (
            "card",
            {"cards": "AD 7H", "led": "opening", "opening_lead": "trump"},
            "You may play only 7♥.",
            "paston.opening-lead",
        ),
        ("score", {"contract": "gupa", "left": "1"}, "Declarer +40, left −36, right 0", "paston.multipliers"),
        ("score", {"left": "pass", "right": "5"}, "Declarer −10, left 0, right +10", "paston.whist"),
        ("score", {"whist_reward": "tricks"}, "Declarer +10, left +2, right +2", "paston.defender-scoring"),
        ("score", {"contract": "surrender"}, "Declarer −10, left +2, right +2", "paston.surrender"),
        (
            "score",
            {"contract": "grkha", "left": "pass", "right": "pass"},
            "Declarer +10, left 0, right 0",
            "paston.both-defenders-pass",
        ),
        ("bank", {"sales": "1", "holder": "2"}, "Kian starts a new bank.", "lansquenet.bank-passes"),
        ("bank", {"owner": "3", "event": "no-bets"}, "Sara starts a new bank.", "lansquenet.bank-passes"),
        ("bank", {"sales": "3", "event": "released"}, "Kian starts a new bank.", "lansquenet.sale-limit"),
        (
            "bank",
            {"sales": "2", "holder": "3", "event": "released"},
            "It is for sale, and Sara is asked first.",
            "lansquenet.buy-priority",
        ),
        ("bet", {"covered": "۵۰"}, "From 1 to 50, or exactly 100.", "lansquenet.bet-limit"),
        ("bet", {"covered": "50", "amount": "70"}, "No, you may not bet 70.", "lansquenet.bet-limit"),
        ("bet", {"covered": "50", "amount": "100"}, "Yes, you may bet 100.", "lansquenet.full-bank-bet"),
        ("bet", {"covered": "99"}, "Just 1, or exactly 100.", "lansquenet.bet-limit"),
        ("bet", {"bank": "1", "covered": "0"}, "Exactly 1.", "lansquenet.bet-limit"),
        ("bet", {"covered": "100"}, "Nothing.", "lansquenet.betting-ends"),
    ],
)
def test_the_answer_cites_its_rule(question, fields, answer, rule):
    verdict = ask(t, question, fields)
    assert verdict.answer.striptags().replace("\ufe0e", "") == answer
    assert rule in verdict.rules
    assert ask(translator("fa"), question, fields).rules == verdict.rules


@pytest.mark.parametrize(
    ("question", "fields", "code"),
    [
        ("trick", {"trump": "X"}, "not-a-choice"),
        ("score", {"left": "7", "right": "7"}, "tricks-not-ten"),
        ("bank", {"players": "A"}, "too-few-players"),
        ("bank", {"players": "A، a"}, "repeated-name"),
        ("bank", {"sales": "1", "holder": "0"}, "sold-to-self"),
        ("bet", {"bank": "lots"}, "not-a-number"),
        ("bet", {"bank": "0"}, "stake-too-low"),
        ("bet", {"covered": "150"}, "bet-over-bank"),
        ("bet", {"bank": "9" * 31}, "too-many-digits"),
    ],
)
def test_an_impossible_position_is_refused(question, fields, code):
    refusal = ask(t, question, fields).refusal
    assert refusal.code == code
    assert explain(t, refusal) != explain(translator("fa"), refusal)
