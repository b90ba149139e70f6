"""What teachers and students may do in a room.

Orders say where to end up ("go to step 4", "deal my 7th batch"), never "one more", so a page that got no
reply can simply send its order again. Carry them out one at a time.
"""

from collections.abc import Sequence
from random import Random

from tutor.classroom import experiment, limits
from tutor.classroom.limits import RoomError
from tutor.classroom.material import Experiment, Material, material_in
from tutor.classroom.results import Answer, Entry, total
from tutor.classroom.rooms import LOBBY, Room, Student
from tutor.classroom.school import Order, School
from tutor.engine.cards import format_cards

_LARGEST_ID = 10**18


def step_of(room: Room, student: Student) -> int:
    return student.step if room.own_pace else room.step


def is_marked_at_once(room: Room, earlier: Sequence[Answer]) -> bool:
    """A question begun at one's own pace stays so when the teacher takes the lead again."""
    return room.own_pace or any(answer.marked for answer in earlier)


def teacher_orders(school: School, room: Room, order: Order) -> None:
    if order.name == "delete":
        school.rooms.delete(room)
        return
    material = material_in(room)
    match order.name:
        case "go":
            room = room._replace(step=order.number(LOBBY, material.end), own_pace=False)
        case "reveal":
            room = room._replace(revealed=room.revealed | {order.number(1, material.end - 1)})
        case "own-pace" if order.number(0, 1):
            room = room._replace(own_pace=True, step=room.step if material.slide(room.step) else 1)
        case "own-pace":
            room = room._replace(own_pace=False)
        case "lock":
            room = room._replace(locked=bool(order.number(0, 1)))
        case "remove":
            school.rooms.remove_student(room, order.number(1, _LARGEST_ID))
        case "paper":
            _enter_paper(school, room, _experiment(material), order)
        case "withdraw":
            school.results.withdraw(room, _experiment(material).step, "paper", order.value)
        case _:
            raise RoomError("bad-request")
    school.rooms.save(room)


def _enter_paper(school: School, room: Room, trial: Experiment, order: Order) -> None:
    tally = experiment.read_tally(order.fields)
    if not any(tally):
        raise RoomError("tally-empty")
    if order.number(1, _LARGEST_ID) > limits.MAX_PAPER_TALLIES:
        raise RoomError("too-many-tallies", limit=limits.MAX_PAPER_TALLIES)
    school.results.enter(room, trial.step, Entry(None, "paper", str(int(order.value)), tally))


def student_orders(
    school: School, room: Room, token: str, order: Order, generator: Random | None = None
) -> Student:
    material = material_in(room)
    if order.name == "join":
        return school.rooms.join(room.id, token, order.fields.get("nickname", ""))
    student = school.rooms.student(room, token)
    if student is None:
        raise RoomError("not-in-room")
    match order.name:
        case "answer":
            _answer(school, room, student, material, order)
        case "go" if room.own_pace:
            _move(school, room, student, material, order.number(1, material.end))
        case "go":
            raise RoomError("teacher-leads")
        case "deal":
            _deal(school, room, student, _experiment(material), order, generator or Random())
        case "tally":
            entry = Entry(student.id, "cards", str(student.id), experiment.read_tally(order.fields))
            school.results.enter(room, _experiment(material).step, entry)
        case _:
            raise RoomError("bad-request")
    return student


def _experiment(material: Material) -> Experiment:
    if material.experiment is None:
        raise RoomError("bad-request")
    return material.experiment


def _answer(school: School, room: Room, student: Student, material: Material, order: Order) -> None:
    slide = material.slide(order.step)
    if slide is None or order.value not in slide.choices:
        raise RoomError("not-a-choice")
    earlier = school.results.answers_of(student, slide.number)
    if any(answer.choice == order.value for answer in earlier):
        return
    marked = is_marked_at_once(room, earlier)
    solved = marked and any(slide.settles(answer.choice) for answer in earlier)
    # An answer that a dropped connection delayed still counts, unless the truth is out.
    if solved or slide.number in room.revealed or slide.number > step_of(room, student):
        raise RoomError("answers-closed")
    school.results.answer(student, slide.number, order.value, marked=marked)


def _move(school: School, room: Room, student: Student, material: Material, step: int) -> None:
    # A later slide may well give the answer away, so a question must at least be tried.
    for slide in material.slides[max(student.step - 1, 0) : step - 1]:
        unrevealed = slide.choices and slide.number not in room.revealed
        if unrevealed and not school.results.answers_of(student, slide.number):
            raise RoomError("answer-first")
    school.rooms.move_student(room, student, step)


def _deal(
    school: School, room: Room, student: Student, trial: Experiment, order: Order, generator: Random
) -> None:
    coups = order.number(1, max(experiment.BATCHES))
    dealt = [entry for entry in school.results.entries_of(student, trial.step) if entry.source == "phone"]
    # The page says how many batches it knew of; any other number is a repeat or a double tap.
    if order.fields.get("batches") != str(len(dealt)):
        return
    coups = min(coups, limits.MAX_COUPS - total(entry.tally for entry in dealt).coups)
    if coups < 1:
        raise RoomError("too-many-coups", limit=limits.MAX_COUPS)
    tally, cards = experiment.deal(trial.decks, coups, generator)
    entry = Entry(student.id, "phone", f"{student.id}/{len(dealt) + 1}", tally, format_cards(cards))
    school.results.enter(room, trial.step, entry)
