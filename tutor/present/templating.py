"""Jinja, without the work that our templates have no use for. A page is rendered at every move."""

from collections.abc import Callable, MutableMapping
from typing import Any

import jinja2
from jinja2.runtime import Context


class _Context(Context):
    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja would ask each function whether it wants `pass_context` or the like. None of ours may."""
        if kwargs:
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


class _Template(jinja2.Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        context = self.new_context(dict(*args, **kwargs))
        try:
            return "".join(self.root_render_func(context))
        except Exception:
            self.environment.handle_exception()
        finally:
            # A template's macros and its context hold each other, and would wait for the garbage collector.
            context.vars.clear()


class Environment(jinja2.Environment):
    context_class, template_class = _Context, _Template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """They never change, and Jinja's ChainMap is slow to copy at every render and import."""
        return {**self.globals, **(d or {})}
