"""How long the link to a teacher's own lesson is, whole and as it is sent.

Method: each built-in lesson is copied as the studio does it. Its title and two of its texts are changed, and
a question on a position is added, in Persian. The lengths include an address of 50 characters.
"""

import statistics

from tutor.classroom.homework.assignment import Assignment, pack_assignment, part_for, short_link
from tutor.course.document import Part, read_document, write_document
from tutor.course.library import library
from tutor.course.links import for_sharing, pack_lesson, short_word
from tutor.course.model import Lesson
from tutor.present.language import translator
from tutor.present.lessons.checking import playable_lesson
from tutor.screens.studio.starting import blank_lesson, copy_of

ADDRESS = 50
_QUESTIONS = (
    ("دو برگ اول رو شده است. حالا شانس کدام طرف بیشتر است؟", "اولی", "دومی", "هر دو برابرند"),
    ("اگر یک دسته ورق دیگر اضافه کنیم، جفت بیشتر پیش می‌آید یا کمتر؟", "بیشتر", "کمتر", "فرقی ندارد"),
    ("سارا سه بار پشت سر هم باخته. دور بعد چه می‌شود؟", "حتماً می‌برد", "باز می‌بازد", "معلوم نیست"),
    ("در صد دور تقریباً چند بار دو برگ هم‌رتبه می‌بینیم؟", "یک بار", "شش بار", "بیست و پنج بار"),
    ("چرا نتیجهٔ گروه شما با گروه کناری یکی نشد؟", "بد شمردیم", "نمونه کوچک بود", "ورق‌ها ناقص بود"),
)


def _question(text: str, *options: str) -> Part:
    values = {"text": {"fa": text}, "options": [{"fa": one} for one in options], "answer": [3]}
    return Part({**values, "done": {"fa": "آفرین! دلیلش را در دفترتان بنویسید."}}, "quiz")


def changed_copy(lesson: Lesson) -> str:
    document = read_document(copy_of(lesson))
    document.head.values["title"]["fa"] += " (کلاس دهم ب)"
    texts = [step.values["text"] for step in document.steps if "text" in step.values]
    texts[0]["fa"] = "بچه‌ها، با دقت بخوانید. " + texts[0]["fa"]
    texts[-1]["fa"] += " با بغل‌دستی‌تان مشورت کنید."
    question = _question(*_QUESTIONS[0])
    question.values["cards"] = ["7H QS"]
    document.steps.append(question)
    return for_sharing(write_document(document))


def from_blank_page(questions: int) -> str:
    document = read_document(blank_lesson(translator("fa"), "lansquenet"))
    document.steps = [_question(*one) for one in _QUESTIONS[:questions]]
    return write_document(document)


def _lengths(source: str) -> list[int]:
    homework = Assignment("5f3a9c1e", "تکلیف هفتهٔ سوم", "", (part_for(playable_lesson(source), source),))
    words = pack_assignment(homework), short_link(homework), pack_lesson(source), short_word(source)
    return [ADDRESS + len(word) for word in words]


def main() -> None:
    copies = {lesson.id: _lengths(changed_copy(lesson)) for lesson in library().lessons()}
    rows = {
        f"median of {len(copies)} copies": list(
            map(statistics.median_low, zip(*copies.values(), strict=True))
        ),
        "longest": list(map(max, *copies.values())),
        "is-lansquenet-fair": copies["is-lansquenet-fair"],
        "blank page, 1 question": _lengths(from_blank_page(1)),
        "blank page, 5 questions": _lengths(from_blank_page(5)),
    }
    print(f"{'characters':24}{'homework, whole':>16}{'as sent':>16}{'studio, whole':>16}{'as sent':>16}")
    for name, lengths in rows.items():
        print(f"{name:24}" + "".join(f"{length:16,}" for length in lengths))


if __name__ == "__main__":
    main()
