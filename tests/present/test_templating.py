import gc
import traceback
import weakref

import pytest
from jinja2 import DictLoader, StrictUndefined, UndefinedError

from tutor.present.templating import Environment

TEMPLATES = {
    "macros.html": """{% macro bold() %}<b>{{ caller() }}</b>{% endmacro %}
        {%- block body %}{% set sign = "!" %}{% for word in thing.words() %}{% set said = word ~ sign %}
        {%- call bold() %}{{ said.upper() }}{% endcall %}{% endfor %}{% endblock %}""",
    "faulty.html": "fine\n{{ missing() }}",
}
ENVIRONMENT = Environment(loader=DictLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)


class Thing:
    def words(self):
        return ["a", "<i>"]


def test_calls_in_blocks_and_loops_get_only_their_own_arguments_and_are_escaped():
    assert ENVIRONMENT.get_template("macros.html").render(thing=Thing()) == "<b>A!</b><b>&lt;I&gt;!</b>"


def test_what_was_rendered_is_freed_without_the_garbage_collector():
    thing = Thing()
    left = weakref.ref(thing)
    gc.disable()
    try:
        ENVIRONMENT.get_template("macros.html").render(thing=thing)
        del thing
        assert left() is None
    finally:
        gc.enable()


def test_a_fault_names_the_line_of_its_template():
    with pytest.raises(UndefinedError) as fault:
        ENVIRONMENT.get_template("faulty.html").render()
    assert ("<template>", 2) in [(at.filename, at.lineno) for at in traceback.extract_tb(fault.tb)]
