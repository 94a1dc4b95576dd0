"""Narrowing the library by age, subject, time, kit and curriculum."""

from dataclasses import dataclass
from functools import cache
from typing import get_args

from kb.content import experiment, experiments, standards, versions
from kb.schema import Experiment, Kit, Standard, Subject

DAY = 24 * 60
KITS: tuple[Kit, ...] = get_args(Kit)
"""Whoever has one kind of kit also has those before it."""
_CURRICULA = {"GB": "england", "US": "ngss"}


@dataclass(frozen=True)
class Filters:
    age: int | None = None
    subject: Subject | None = None
    minutes: tuple[float, float] | None = None
    """The least and the most."""
    kit: Kit | None = None
    standard: str | None = None

    def version(self, name: str) -> Experiment | None:
        """The experiment as it is written for such a class, if it is."""
        main = experiment(name) if self.age is None else experiment(name, self.age)
        if main is None or (self.age is not None and not main.suits(self.age)):
            return None
        others = versions(name).values() if self.age is None else ()
        return next(filter(self._admits, (main, *others)), None)

    def _admits(self, entry: Experiment) -> bool:
        # A unit's year need not be the class's, so any band's standards count when the age is fixed.
        bands = [entry] if self.age is None else versions(entry.id).values()
        return (
            self.subject in (None, entry.subject)
            and (self.minutes is None or self.minutes[0] <= entry.minutes <= self.minutes[1])
            and (self.kit is None or KITS.index(entry.kit) <= KITS.index(self.kit))
            and (self.standard is None or any(self.standard in band.standards for band in bands))
        )


@cache
def standards_taught(country: str) -> tuple[Standard, ...]:
    """Those that some experiment meets: the country's own, or every curriculum's where it has none here."""
    met = {code for name in experiments() for version in versions(name).values() for code in version.standards}
    own = _CURRICULA.get(country)
    return tuple(each for each in standards().values() if each.code in met and own in (None, each.curriculum))
