"""What each control of the editor does. An act is named `command:handle:detail:…`.

Each act names its own step and row, so one that was made before earlier ones were answered still finds them.
"""

from collections.abc import Callable

from tutor.classroom.plan import plan_of
from tutor.course.document import STEP_LISTS, Part, as_text
from tutor.course.games import COURSE_GAMES
from tutor.course.model import CHARTS, EXPERIMENT_STAGES, KINDS
from tutor.course.moves import ANY_LEGAL, BEST
from tutor.course.problems import fault
from tutor.course.runner import OPEN
from tutor.engine import ENGINES, HOUSE_RULES, RULES, State
from tutor.engine.cards import Suit, parse_card
from tutor.engine.games import canonical, rules_from_form
from tutor.engine.text import fold, parse_whole_number
from tutor.gameplay.dealer import Dealer, fresh_seed
from tutor.present.language import Translator, languages
from tutor.screens.play.hands import HandsDraft
from tutor.screens.screen import Act, Outdated
from tutor.screens.studio import planning, positions, steps, tasks, texts
from tutor.screens.studio.editing import Editing, Played
from tutor.screens.studio.games import STUDIO_GAMES
from tutor.screens.studio.state import EditorState

# The keys that are set by choosing, and their values; an empty one takes the key out.
_CHOICES = {
    "kind": KINDS,
    "chart": CHARTS,
    "trump": ("", *(suit.letter for suit in Suit)),
    "experiment": ("", *EXPERIMENT_STAGES),
}
_LETTERS = "ABCDEFGHIJKL"


class Commands:
    """One act on one part of the draft. Its public methods are the commands; they may raise `Refused`."""

    def __init__(self, t: Translator, editing: Editing, ui: EditorState, part: Part, act: Act) -> None:
        self._t, self._editing, self._ui, self._part = t, editing, ui, part
        self._act, self._value, self._document = act, act.value, editing.document

    def _edit(self, change: Callable[[], object], *, typed: bool = False) -> None:
        self._editing.edit(self._part, change, self._act.name if typed else "")

    def _edit_moves(self, change: Callable[[], object]) -> None:
        self._editing.edit_moves(self._step, change)

    @property
    def _step(self) -> Part:
        if not self._part.table:
            raise Outdated
        return self._part

    @property
    def _played(self) -> Played:
        return self._editing.played[self._step.handle]

    def _state(self, key: str = "") -> State | None:
        return self._played.facts.after if key == "then" else self._played.facts.state

    def _row(self, key: str, row: str) -> int:
        rows = list(map(str, self._ui.rows(self._part, key))) if key in tasks.COMPANIONS else []
        if row not in rows:
            raise Outdated
        return rows.index(row)

    def _change_kind(self, kind: str, set_kind: Callable[[Part, str], None]) -> None:
        """Trying another kind of task or table and coming back loses nothing."""
        step, before, aside = self._step, dict(self._step.values), self._ui.set_aside
        if kind == self._value:
            return
        set_kind(step, self._value)
        # A question is a vote with an `answer`.
        owner, wanted = (("vote" if one == "question" else one) for one in (kind, self._value))
        for key, old in before.items():
            if step.values.get(key) != old:
                aside.setdefault((step.handle, "question" if key == "answer" else owner), {})[key] = old
        for name in (wanted, self._value):
            step.values |= aside.pop((step.handle, name), {})

    # The list of steps

    def select(self) -> None:
        self._ui.select(self._part.handle)

    def add(self) -> None:
        handle = self._editing.new_handle()
        after = self._editing.part(self._ui.selected) or self._part
        self._editing.edit(after, lambda: steps.add(self._document, after, handle))
        self._ui.select(handle)

    def duplicate(self) -> None:
        handle = self._editing.new_handle()
        self._editing.rearrange(self._step, lambda: steps.duplicate(self._document, self._step, handle))
        self._ui.select(handle)

    def delete(self) -> None:
        place = self._document.steps.index(self._step)
        self._editing.rearrange(self._step, lambda: steps.delete(self._document, self._step))
        self._ui.select(self._document.steps[min(place, len(self._document.steps) - 1)].handle)

    def shift(self) -> None:
        self._move_to(self._document.steps.index(self._step) + (-1 if self._value == "up" else 1))

    def drop(self) -> None:
        """Onto the place of the step whose handle is the value."""
        handles = [str(step.handle) for step in self._document.steps]
        self._move_to(handles.index(self._value) if self._value in handles else -1)

    def _move_to(self, place: int) -> None:
        self._editing.rearrange(self._step, lambda: steps.move(self._document, self._step, place))
        self.select()

    def table(self) -> None:
        if self._value in STEP_LISTS:
            self._editing.rearrange(
                self._step, lambda: steps.set_table(self._document, self._step, self._value)
            )

    def split(self) -> None:
        handle, count = self._editing.new_handle(), parse_whole_number(self._value)
        self._edit(lambda: steps.split(self._document, self._step, count, handle))
        self._ui.select(handle if self._editing.part(handle) else self._part.handle)

    # Words

    def write(self, lang: str, key: str, row: str = "") -> None:
        """`row` is a row of the list that `key` belongs to, a move that is replied to, or a plan's text."""
        t, part, words = self._t, self._part, self._value
        if lang not in languages():
            return
        if self._ui.both:
            self._ui.lang = lang

        def change() -> None:
            if key in texts.SINGLE:
                texts.write(t, part, key, lang, words)
            elif key == "plan":
                planning.write(plan_of(self._editing.lesson), part, row, lang, words)
            elif key == "move":
                texts.write_in_list(
                    t, part, "replies", tasks.offer_move(part, self._state(), row), lang, words
                )
            elif key == "option":
                index = self._row("options", row)
                # An answer that names its option by its words would lose it.
                tasks.set_right_options(part, tasks.right_options(part))
                texts.write_in_list(t, part, "options", index, lang, words)
            else:
                index = self._row(key, row)
                texts.write_in_list(t, part, tasks.COMPANIONS[key], index, lang, words)

        self._edit(change, typed=True)

    # Settings

    def choose(self, key: str) -> None:
        if self._value in _CHOICES.get(key, ()) or key in ("seat", "plan"):
            self._edit(lambda: self._part.put(key, self._value))

    def minutes(self, part_id: str = "") -> None:
        """Of the whole lesson, or of a part of its plan."""
        typed = self._value.strip()
        number = parse_whole_number(typed) if typed.isdecimal() else typed
        if part_id:
            self._edit(lambda: planning.set_minutes(self._part, part_id, number), typed=True)
        else:
            self._edit(lambda: self._part.put("minutes", number), typed=True)

    def player_count(self) -> None:
        letters = list(_LETTERS[: max(2, parse_whole_number(self._value))])
        self._edit(lambda: self._part.put("players", letters))

    def house_rules(self) -> None:
        game = self._editing.lesson.game
        given = self._part.values.get("rules")
        others = (
            {k: v for k, v in given.items() if k not in HOUSE_RULES[game]} if isinstance(given, dict) else {}
        )
        rules = ENGINES[game].HouseRules.read(rules_from_form(game, self._act.fields))
        self._edit(lambda: self._part.put("rules", rules.changes() | others), typed=True)

    def cite(self) -> None:
        """Links a rule, or takes its link away."""
        key, rule = "rule" if self._part.table else "teaches", self._value
        cited = self._part.words(key)
        if rule in cited or rule in RULES:
            rest = [one for one in cited if one != rule]
            self._edit(lambda: self._part.put(key, rest if rule in cited else [*cited, rule]))

    def forget(self) -> None:
        self._edit(lambda: self._part.drop(self._value))

    # The table. `key` says which: that of the position, of the right moves (`accept`), or of `then`.

    def stage(self) -> None:
        if self._value in positions.STAGES:
            self._edit(lambda: self._change_kind(positions.stage_of(self._step), positions.set_stage))

    def restart(self) -> None:
        self._ui.hands = None
        self._edit_moves(lambda: positions.restart(self._step, new_game=self._value == "new"))

    def take_back(self, key: str) -> None:
        opening = self._editing.openings()[self._step.handle]
        self._edit_moves(lambda: positions.take_back(self._step, key, opening))

    def watched(self) -> None:
        self._edit(lambda: positions.set_watched(self._step, parse_whole_number(self._value)))

    def move(self, key: str) -> None:
        self._make(key, [self._value])

    def amount(self, key: str) -> None:
        state = self._state(key)
        verb = state and STUDIO_GAMES[state.game].amount_verb(state)
        if state is None or state.to_act is None or not verb:
            raise Outdated
        typed = parse_whole_number(self._act.fields.get("amount", ""))
        self._make(key, [f"{state.players[state.to_act]} {verb} {typed}"])

    def shortcut(self, key: str) -> None:
        state = self._state(key)
        if state is None or self._value not in STUDIO_GAMES[state.game].shortcuts(state):
            raise Outdated
        if self._value == "hands":
            self._ui.hands = None if self._ui.hands else (key, HandsDraft())
        else:
            self._make(key, STUDIO_GAMES[state.game].shortcut(state, self._value, Dealer(fresh_seed())))

    def tap(self, key: str) -> None:
        card, ui, step = parse_card(self._value), self._ui, self._step
        if ui.highlighting and key == "position":
            marked = positions.cards_in(step.values.get("mark", ""))
            self._edit(lambda: step.put("mark", positions.toggled(marked, card)))
            return
        moves = positions.tapped_moves(self._state(key))
        first, ui.picked = ui.picked[1] if ui.picked and ui.picked[0] == key else None, None
        if move := moves.get(frozenset((first or card, card))):
            self._make(key, [move])
        elif not any(card in cards for cards in moves):
            raise Outdated
        elif card != first:
            ui.picked = (key, card)

    def _make(self, key: str, moves: list[str]) -> None:
        step, state = self._step, self._state(key)
        self._ui.hands = None
        if key == "accept":
            self._edit_moves(lambda: tasks.mark_move(step, self._played.frame, state, moves[0]))
        elif key == "choices" and state:
            self._edit_moves(lambda: tasks.offer_move(step, state, canonical(state, moves[0])))
        else:
            self._edit_moves(lambda: positions.play_moves(step, key, state, moves))

    def highlight(self) -> None:
        self._ui.highlighting = self._value == "on"

    def hands(self, what: str) -> None:
        if self._ui.hands is None:
            raise Outdated
        key, draft = self._ui.hands
        state = self._state(key)
        if what == "card":
            draft.tap(parse_card(self._value))
        elif what == "pile":
            draft.pile = parse_whole_number(self._value) % len(draft.piles)
        elif state and "hands" in (game := STUDIO_GAMES[state.game]).shortcuts(state):
            self._make(key, game.shortcut(state, "deal", Dealer(fresh_seed()), draft.piles))

    def card_row(self) -> None:
        self._ui.card_row = self._row("cards", self._value)

    def loose_card(self) -> None:
        rows, card = self._step.items("cards"), parse_card(self._value)
        index = min(self._ui.card_row, len(rows) - 1)
        if not rows:
            raise Outdated
        if not (row := positions.toggled(positions.cards_in(rows[index]), card)):
            raise fault("last-card")
        self._edit(lambda: self._step.put("cards", [*rows[:index], row, *rows[index + 1 :]]))

    # The task

    def task(self) -> None:
        def change() -> None:
            before = tasks.kind_of(self._step)
            if self._value == "move" and before != "move":
                self._hide_other_hands()
            self._change_kind(before, tasks.set_kind)

        if self._value in tasks.KINDS:
            self._edit_moves(change)

    def _hide_other_hands(self) -> None:
        """A move is asked as at a real table, unless open cards were chosen for this step or the lesson."""
        state = self._state()
        if "seat" in self._step.values or fold(as_text(self._document.head.values.get("seat", ""))) == OPEN:
            return
        if state and COURSE_GAMES[state.game].HAS_HANDS and self._played.frame.seat != (state.to_act or 0):
            self._step.put("seat", state.players[state.to_act or 0])

    def accept(self) -> None:
        rule = self._value if self._value in (ANY_LEGAL, BEST) else ""
        if rule != tasks.rule_of(self._step):
            self._edit_moves(lambda: self._step.values.update(accept=rule or []))

    def withdraw(self) -> None:
        self._edit_moves(lambda: tasks.withdraw_move(self._step, self._state(), self._value))

    def right(self, row: str) -> None:
        right = tasks.right_options(self._step) ^ {self._row("options", row)}
        self._edit(lambda: tasks.set_right_options(self._step, right))

    def ask(self) -> None:
        self._edit(lambda: self._step.values.update(ask=self._value))

    def wrong(self, row: str) -> None:
        answers = self._step.items("wrong")
        answers[self._row("wrong", row)] = self._value
        self._edit(lambda: self._step.put("wrong", answers), typed=True)

    def add_row(self, key: str) -> None:
        if key in ("options", "wrong", "cards"):
            self._edit(lambda: tasks.add_row(self._step, key, "AS" if key == "cards" else ""))
            self._ui.card_row = len(self._step.items("cards")) - 1

    def remove_row(self, key: str) -> None:
        index, rows = self._row(key, self._value), self._ui.rows(self._step, key)
        self._edit(lambda: tasks.remove_row(self._step, key, index))
        del rows[index]
