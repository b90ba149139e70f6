"""/rules?ask=…: a question for the referee."""

from collections.abc import Mapping

from tutor.present.html import live_url
from tutor.present.rulebook import referee
from tutor.present.rulebook.pages import referee_page
from tutor.screens.screen import Act, Page, Visit

LONGEST_FIELD = 1000


class RefereeScreen:
    def __init__(self, visit: Visit, question: str) -> None:
        self._t = visit.t
        self._open(question, visit.params)

    def _open(self, question: str, given: Mapping[str, str]) -> None:
        self._question, self._is_full = question, False
        # What was said about the game in answer to the other questions.
        self._carried = {name: given[name][:LONGEST_FIELD] for name in referee.CARRIED if name in given}
        self._fields = dict(referee.DEFAULTS[question])
        self._set(given)

    def _set(self, given: Mapping[str, str]) -> None:
        self._fields |= {name: given[name][:LONGEST_FIELD] for name in self._fields if name in given}
        if self._question == "bank":
            self._fields |= referee.seats_in_range(self._t, self._fields)

    def handle(self, act: Act) -> None:
        # A tap on a card also carries the form, whose own act may still be waiting to be sent.
        self._set(act.fields)
        self._is_full = False
        if act.name == "try":
            self._set({"card": act.value})
        elif act.name == "clear":
            self._set({"cards": "", "card": ""})
        elif act.name == "toggle" and self._question in referee.MOST_CARDS:
            self._toggle(act.value)
        elif act.name == "ask" and act.value in referee.DEFAULTS and act.value != self._question:
            self._open(act.value, referee.carried(self._carried, self._fields))

    def _toggle(self, card: str) -> None:
        cards = list(map(str, referee.chosen_cards(self._question, self._fields)))
        if card in cards:
            cards.remove(card)
        elif len(cards) < referee.MOST_CARDS[self._question]:
            cards.append(card)
        else:
            self._is_full = True
            return
        self._set({"cards": " ".join(cards), "card": ""})

    def render(self) -> Page:
        t, question = self._t, self._question
        verdict = referee.ask(t, question, self._fields)
        carried = referee.carried(self._carried, self._fields)
        warning = t(f"referee.{question}.full", most=referee.MOST_CARDS[question]) if self._is_full else ""
        page = referee_page(t, live_url(t), question, self._fields, verdict, carried, warning)
        usual = referee.DEFAULTS[question]
        changed = {name: value for name, value in self._fields.items() if value != usual[name]}
        others = {name: value for name, value in self._carried.items() if name not in usual}
        news = warning or ("" if verdict.refusal else verdict.answer.striptags())
        address = {"ask": question, **changed, **others}
        return Page(page.title, page.body, page.assets, address, announce=news, description=page.description)
