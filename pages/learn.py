from tutor.ui.bridge import mount
from tutor.ui.learn import LearnScreen

mount(LearnScreen)
