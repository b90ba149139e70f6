from tutor.ui.bridge import mount
from tutor.ui.learn import ExamplesScreen

mount(ExamplesScreen)
