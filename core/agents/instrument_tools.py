"""The measuring instruments, as tools that either reasoner can plan with."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from core.agents.footage import Footage
from core.agents.toolbox import Tool
from core.domain.evidence import Box, Calibration, Reading
from core.domain.files import digest
from core.domain.inquiry import Call, Observation
from core.domain.origin import Source
from core.video.measure.event_detection import Event
from core.video.measure.instruments import find_events, measure_change, measure_motion, measure_sound

Measure = Callable[[Path, float, float, Box | None, Calibration], list[Reading]]
EVENTS_SHOWN = 4
_VERSION = "8"
"""Part of every key. Raise it when the instruments change, so that saved readings are made again."""


@dataclass
class Instrument:
    footage: Footage
    measure: Measure
    name: str
    label: str
    description: str

    def run(self, call: Call) -> list[Observation]:
        perception = self.footage.perception
        arguments = (*self.footage.span(call), call.region, self.footage.calibration)
        readings = perception.cached(
            f"{self.name}-{digest(_VERSION, repr(arguments))}",
            list[Reading],
            lambda: self.measure(perception.video, *arguments),
        )
        return [
            Observation(
                tool=self.name,
                source=Source(origin="measured", label="Measured", quote=reading.sentence, start_s=reading.start_s),
                frame=self.footage.picture_at((reading.start_s + reading.end_s) / 2),
                reading=reading,
            )
            for reading in readings
        ]


@dataclass
class EventFinder:
    footage: Footage
    name: str = "find_events"
    label: str = "Find the moments when something happens"
    description: str = "Lists the moments of most movement or noise between `start_s` and `end_s`, both optional."

    def run(self, call: Call) -> list[Observation]:
        perception, span = self.footage.perception, self.footage.span(call)
        events = perception.cached(
            f"{self.name}-{digest(_VERSION, repr(span))}",
            list[Event],
            lambda: find_events(perception.video, *span, perception.stills),
        )
        return [
            Observation(
                tool=self.name,
                source=Source(origin="measured", label="Moment", quote="Something happens here.", start_s=event.time_s),
                frame=self.footage.picture_at(event.time_s),
                region=event.region,
            )
            for event in events[:EVENTS_SHOWN]
        ]


def instruments(footage: Footage) -> list[Tool]:
    where = "It reads `start_s`, `end_s` and `region`, all optional."
    seeing: list[Tool] = [
        Instrument(
            footage,
            partial(measure_motion, stills=footage.perception.stills),
            "measure_motion",
            "Track what moves",
            f"Tracks objects: swinging and its period, bounces, falls, throws, speeds, spin, collisions. {where}",
        ),
        Instrument(
            footage,
            partial(measure_change, stills=footage.perception.stills),
            "measure_change",
            "Measure what changes",
            f"Measures colour change, a liquid's level, growth, flame, light and sudden bursts. {where}",
        ),
        EventFinder(footage),
    ]
    hearing = Instrument(
        footage,
        measure_sound,
        "measure_sound",
        "Measure the sound",
        "Measures a rising or falling pitch between `start_s` and `end_s`, both optional.",
    )
    info = footage.perception.info()
    return [*(seeing if info.has_picture else []), *([hearing] if info.has_audio else [])]
