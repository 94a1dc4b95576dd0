"""Times every feature through the command line, on small and large inputs. Needs Linux and ffmpeg.

Run `./run download` first. Then:
python -m tests.bench.speed DATA --work FOLDER [--only PART...]
"""

import argparse
import compileall
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from core.domain.files import ROOT
from kb.content import experiments
from tests.bench.timing import SCIBOOKLET, Table
from tests.drafts import SAMPLE
from tests.video_site import VideoSite


def encoded(target, *arguments):
    if not target.exists():
        subprocess.run(["ffmpeg", "-v", "error", *map(str, arguments), target], check=True)
    return target


def filmed(source, target, size, bits, key_gap_s=2):
    """Three minutes with a camera's grain, so that it is as much work to decode as a real recording."""
    picture = ["-vf", f"fps=30,scale={size},noise=alls=6:allf=t", "-preset", "veryfast", "-b:v", bits]
    picture += ["-g", 30 * key_gap_s]
    reel = encoded(target.with_stem(f"{target.stem}-reel"), "-i", source, "-t", 20, "-an", *picture)
    return encoded(
        target, "-stream_loop", 8, "-i", reel, "-i", source, "-map", "0:v", "-map", "1:a", "-t", 180, "-c", "copy"
    )


@dataclass
class Bench:
    table: Table
    data: Path
    work: Path
    scratch: Path

    def fresh(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def run(self, name, *arguments, home=None, against=()):
        """In a new home, unless one is given, so that nothing is cached."""
        self.table.command(name, [*SCIBOOKLET, *arguments], home or self.fresh(), against)

    def make(self, name, *arguments, **options):
        self.run(f"make, {name}", "make", *arguments, "--out", out := self.fresh(), **options)
        return out

    def lecture(self, name, *picture):
        return filmed(self.data / "narrated" / "pendulum-lecture.mp4", self.work / f"{name}.mp4", *picture)

    def against_ffmpeg(self, name, video):
        self.table.command("ffmpeg", ["ffmpeg", "-i", video, "-f", "null", "-"], home := self.fresh())
        self.make(name, video, home=home, against=["ffmpeg"])
        return home


def short(bench):
    bench.make("the sample", SAMPLE)
    for topic in ("germination", "static electricity", "rusting"):
        bench.make(topic, topic)
    for clip in ("clip-01.mp4", "clip-07.mp4", "clip-12.mp4", "clip-14.mp4"):
        bench.run(f"explain, {clip}", "explain", bench.data / "clips" / clip)


def hd(bench):
    video = bench.lecture("1080p", "1920:1080", "8M")
    bench.make("the same again", video, home=bench.against_ffmpeg("3 min of 1080p", video))


def sparse(bench):
    bench.against_ffmpeg("key frames 10 s apart", bench.lecture("1080p-sparse", "1920:1080", "8M", 10))


def hour(bench):
    part = bench.lecture("720p", "1280:720", "1450k")
    bench.make("3 min of 720p", part)
    whole = encoded(bench.work / "hour.mp4", "-stream_loop", 19, "-i", part, "-c", "copy")
    bench.make("60 min of 720p", whole, against=["make, 3 min of 720p"])


def formats(bench):
    """Of the library's shortest method, and of its longest at every level."""
    entries = sorted((entry for entry in experiments().values() if entry.steps), key=lambda e: len("".join(e.steps)))
    folders = []
    for size, entry, level in (("shortest", entries[0], "core"), ("longest", entries[-1], "all")):
        folders.append(bench.make(f"the {size}", entry.id, "--format", "quiz"))
        for name in ("html", "pdf", "docx", "pptx", "worksheet", "folded", "quiz", "zip"):
            (folder := bench.fresh()).joinpath("booklet.json").hardlink_to(folders[-1] / "booklet.json")
            bench.run(f"export {name}, the {size}", "export", folder, "--format", name, "--level", level)
    for count in (2, 40):
        bench.run(f"kit, {count} booklets", "kit", *(folders * (count // 2)), "--out", bench.fresh())


def inputs(bench):
    captions = bench.data / "narrated" / "lava-lamp.srt"
    bench.make("captions alone", captions)
    longest = max((bench.data / "speech" / "science").iterdir(), key=lambda path: path.stat().st_size)
    bench.make("a long transcript", longest, "--method", "library")
    bench.make("1080p with captions", bench.lecture("1080p", "1920:1080", "8M"), "--captions", captions)
    with VideoSite() as site:
        bench.make("a link to the sample", site.video_page("/sample", SAMPLE))


def reading(bench):
    """These load the language model."""
    lines = (bench.data / "safety" / "school-activities.jsonl").read_text().splitlines()
    texts = ["\n\n".join(map(str, json.loads(line).values())) for line in lines]
    for name, text in (("one activity", texts[20]), (f"{len(texts)} activities in one file", "\n\n".join(texts))):
        (path := bench.scratch / "procedure.txt").write_text(text)
        bench.run(f"check, {name}", "check", path)
    entry = experiments()["pendulum"]
    steps = (f"{number}. Now {step[0].lower()}{step[1:]}" for number, step in enumerate(entry.steps, 1))
    path.write_text("\n".join(["You will need", *(f"- {item.name}" for item in entry.materials), "Method", *steps]))
    bench.make("a written method", path, "--as", "method")


def course(bench):
    lectures = sorted((bench.data / "courses" / "text-retrieval").rglob("*.[sv][rt]t"))
    for some in (lectures[:2], lectures):
        home, size = bench.fresh(), f"{len(some)} lectures"
        bench.run(f"course add, {size}", "course", "add", "A", *some, home=home)
        bench.run(f"course ask, {size}", "course", "ask", "A", "What is a posting list?", home=home)
        bench.run(f"course list, {size}", "course", "list", "A", home=home)
        bench.run(f"course remove, {size}", "course", "remove", "A", some[0].name, home=home)


PARTS = {part.__name__: part for part in (short, hd, sparse, formats, inputs, reading, course, hour)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="keeps the test videos between runs")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for package in ("core", "kb"):  # As installing does.
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory(dir=options.work) as scratch:
        bench = Bench(Table(), options.data, options.work, Path(scratch))
        for name in options.only:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
