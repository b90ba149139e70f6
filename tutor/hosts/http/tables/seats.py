"""A seat's acts and its view, whether it is reached by a table's own line or by a classroom's."""

from collections.abc import Collection, Hashable

from tutor.hosts.http.push_line import PushedView
from tutor.hosts.http.tables import background, topics
from tutor.present.act import Act
from tutor.present.language import Translator
from tutor.screens.tables.stage import stage_act
from tutor.screens.tables.view import Viewpoint, table_view
from tutor.tables.acts import TABLE_ACTS, table_act
from tutor.tables.limits import TableError
from tutor.tables.store import TableStore
from tutor.tables.table import Table

_LONGEST_SIGNATURE = 100


def seat_act(
    t: Translator, store: TableStore, before: Table, key: str, act: Act, connected: Collection[int]
) -> list[Hashable]:
    """On the writer's thread. Returns the topics that it changed."""
    number = before.seat_of(key)
    if number is None:
        raise TableError("not-seated")
    # On a slow line people tap again, and the first tap did count. Only a banker means every tap.
    signature = f"{act.move} {act.name} {act.value}"
    if signature == before.seats[number].last_act and act.name != "turn":
        return [topics.one_seat(before.id, number)]
    table = before.fork()
    seat = table.seats[number]
    if act.name in TABLE_ACTS:
        table_act(table, number, act, store.clock(), connected)
    else:
        stage_act(t, table, number, act, store.clock())
    if table.revision != before.revision and act.move == str(before.revision):
        seat.last_act = signature[:_LONGEST_SIGNATURE]
    store.save(table, before)
    # That a player has picked a card, been refused or asked the coach is no news for the others.
    private = act.name not in TABLE_ACTS and table.revision == before.revision
    return [topics.one_seat(table.id, number)] if private else topics.of_change(before, table)


def seat_view(t: Translator, store: TableStore, table: Table, point: Viewpoint) -> PushedView:
    """On the event loop."""
    number = table.seat_of(point.key)
    background.wake_bots(store, table)
    advice = background.advice_for(t, store, table, number, point.revealed)
    html = table_view(t, table, point._replace(advice=advice))
    return PushedView(html, (topics.whole_table(table.id), topics.one_seat(table.id, number)))
