"""Adds a base for links for each built-in lesson that is new, or has moved far from its last one."""

import hashlib

from tutor.course.library import library
from tutor.course.link_bases import FILE, add_bases
from tutor.course.links import for_sharing, short_word
from tutor.screens.studio.starting import copy_of

# A site opens no link whose base is newer than itself, so a small change is not worth a new one.
_LONGEST_WORD = 200


def main() -> None:
    copies = (for_sharing(copy_of(lesson)) for lesson in library().built_in.lessons)
    if drifted := [copy.encode() for copy in copies if len(short_word(copy)) > _LONGEST_WORD]:
        add_bases(drifted)
        content = FILE.read_bytes()
        pin = len(content), hashlib.sha256(content).hexdigest()
        print(f"Added {len(drifted)}. Add this to RELEASED in tests/course/test_links.py: {pin}")


if __name__ == "__main__":
    main()
