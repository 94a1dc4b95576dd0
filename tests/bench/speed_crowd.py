"""Ten teachers at once, each on a websocket of their own. No browser runs, so these are the server's times."""

import asyncio
import random
import statistics
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from kb.content import experiments
from tests.bench.socket_tab import SocketTab
from tests.drafts import drafted, plain_project

TEACHERS = 10
VOLLEYS = 5
PAUSE_S = (3, 7)
STEADY_EDITS = 5


def methods():
    return [entry for entry in experiments().values() if entry.verdict in ("none", "care", "adult")]


def projects(home):
    return [
        plain_project(home, drafted(entry.id, entry.ages[1])) for entry in random.Random(0).sample(methods(), TEACHERS)
    ]


def report(table, name, times):
    table.add(f"{name}: median of {len(times)}", statistics.median(times))
    table.add(f"{name}: slowest", max(times))


class Teachers:
    """Each edit and each search is of words that the studio has not been given before."""

    def __init__(self):
        self.chance = random.Random(1)

    def new_step(self):
        return f"Write the number {self.chance.randrange(10, 9999)} at the top of your paper."

    async def edit(self, tab):
        return await tab.type_into("Step 1", self.new_step())

    async def search(self, tab):
        return await tab.type_into("Search for a topic", self.chance.choice(methods()).title)

    async def now_and_then(self, tab, act):
        await asyncio.sleep(self.chance.uniform(0, PAUSE_S[1]))
        times = [await act()]
        while len(times) < STEADY_EDITS:
            await tab.rest(self.chance.uniform(*PAUSE_S))
            times.append(await act())
        return times


async def _crowd(table, studio, during):
    teachers = Teachers()
    editors = [await SocketTab(studio.url, "booklet", f"project={each.id}").open() for each in projects(studio.home)]
    searchers = [await SocketTab(studio.url, "library").open() for _ in range(2)]
    edits = [partial(teachers.edit, tab) for tab in editors]
    searches = [partial(teachers.search, tab) for tab in searchers]
    if not during:
        for act in (*edits, *searches):
            await act()
        report(table, "Websocket, an edit alone", [await edit() for edit in edits])
        report(table, "Websocket, a search alone", [await search() for search in searches * 5])
        volleys = [await asyncio.gather(*(act() for act in (*edits, searches[0]))) for _ in range(VOLLEYS)]
        report(table, "Websocket, ten edits at one instant", [each for volley in volleys for each in volley[:-1]])
        report(table, "Websocket, a search at that instant", [volley[-1] for volley in volleys])
    steady = await asyncio.gather(*map(teachers.now_and_then, (*editors, *searchers), (*edits, *searches)))
    pace = f"ten teachers edit every {PAUSE_S[0]} to {PAUSE_S[1]} s{during}"
    report(table, f"Websocket, an edit while {pace}", [each for times in steady[:TEACHERS] for each in times])
    report(table, f"Websocket, a search while {pace}", [each for times in steady[TEACHERS:] for each in times])
    for tab in (*editors, *searchers):
        await tab.close()


def run(table, studio, during=""):
    """`during` names other work that the studio has been given."""
    with ThreadPoolExecutor(1) as pool:  # Playwright has this thread's event loop.
        pool.submit(asyncio.run, _crowd(table, studio, during)).result()
