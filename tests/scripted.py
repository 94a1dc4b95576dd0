"""A chat model whose replies a test writes."""

import json
import re
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from core.agents.viewfinder import stamped
from core.domain.errors import ModelFailure


@dataclass
class Asked:
    schema_name: str
    instructions: str
    text: str
    pictures: list


class ScriptedChat:
    """`reply` takes what was asked, as a loopback server's does, and gives a dict or an exception."""

    name = "scripted"

    def __init__(self, reply):
        self.reply = reply
        self.requests = []

    def ask(self, instructions, request, reply, pictures=()):
        asked = Asked(reply.__name__, instructions, request, list(pictures))
        self.requests.append(asked)
        answer = self.reply(asked)
        if isinstance(answer, ModelFailure):
            raise answer
        return reply.model_validate(answer)

    def asked_for(self, schema_name):
        return [request for request in self.requests if request.schema_name == schema_name]


def evidence_in(request, label=""):
    """The id and the words of each piece of evidence whose label holds `label`."""
    lines = re.findall(r'^\[(\w{6})\] (.*?): (".*")$', request.text, re.MULTILINE)
    return [(name, json.loads(words)) for name, kind, words in lines if label in kind]


def cited(request, *labels):
    return [
        {"id": name, "quote": " ".join(words.split()[:8])}
        for label in labels
        for name, words in evidence_in(request, label)[:1]
    ]


@cache
def _stamps():
    blank = np.zeros((1, 160, 3), np.uint8)
    return np.array([stamped(blank, hundredths / 100)[4:26:2, :100:2, 0] for hundredths in range(6000)])


def times_on(picture):
    """Reads the time printed on a frame, or on each frame of a sheet, as a model that can see would."""
    grey = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
    height, width = grey.shape
    tops, lefts = {0, height // 3, height // 2, 2 * height // 3}, {0, width // 3, width // 2, 2 * width // 3}
    bands = (grey[top + 4 : top + 26 : 2, left : left + 100 : 2] for top in sorted(tops) for left in sorted(lefts))
    likely = (band for band in bands if band.shape == _stamps().shape[1:] and band.max() > 200 and np.median(band) < 30)
    stamps, matcher = _stamps().reshape(len(_stamps()), -1), cv2.BFMatcher(cv2.NORM_L1)
    nearest = (matcher.match(band.reshape(1, -1), stamps)[0] for band in likely)
    return [match.trainIdx / 100 for match in nearest if match.distance < 6 * stamps.shape[1]]


def captions(request, text="A green ball rolls along a grey table."):
    return [{"time_s": time_s, "text": text} for picture in request.pictures for time_s in times_on(picture)]


def plan(*calls, purpose="Find out more"):
    return {"purpose": purpose, "calls": list(calls), "keywords": ["friction"]}


def numbered_in(request):
    """The number and the first words of each plan or passage."""
    return [(int(number), words) for number, words in re.findall(r"^(\d+)\. (.*)$", request.text, re.MULTILINE)]


def appraisal(request, liked="Find out more"):
    merits = {number: 0.9 if liked in purpose else 0.2 for number, purpose in numbered_in(request)}
    names = ("coverage", "coherence", "rigour", "clarity")
    return {"scores": [{"plan": number, **dict.fromkeys(names, merit)} for number, merit in merits.items()]}


def digest_of(request):
    """Each passage's opening, in those very words."""
    texts = {number: json.loads(line[line.index('": "') + 3 :]) for number, line in numbered_in(request)}
    openings = {number: " ".join(text.split()[:10]) for number, text in texts.items()}
    return {"points": [{"passage": number, "quote": words, "point": words} for number, words in openings.items()]}
