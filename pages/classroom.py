from tutor.ui.bridge import mount
from tutor.ui.classroom.screen import KEYS, ClassroomScreen

mount(ClassroomScreen, stored=(KEYS,))
