"""Times every feature through the command line, on small and large inputs. Needs Linux and ffmpeg.

python -m tests.bench.speed DATA --work FOLDER [--only PART...]
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from tests.bench.timing import SCIBOOKLET, Table
from tests.drafts import NARRATION, SAMPLE

PARTS = ("commands", "make", "hour", "course")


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


def commands(table, data, scratch, home):
    procedure = scratch / "procedure.txt"
    table.command("--help", [*SCIBOOKLET, "--help"], home)
    for name, repeats in (("check", 1), ("check, 1,000 times the text", 1000)):
        procedure.write_text(f"{NARRATION.text}\n" * repeats)
        table.command(name, [*SCIBOOKLET, "check", procedure], home)
    clip = encoded(scratch / "silent.mp4", "-stream_loop", -1, "-i", data / "clips" / "clip-01.mp4", "-t", 10, "-an")
    table.command("explain, 10 s silent clip", [*SCIBOOKLET, "explain", clip], home)
    table.command("make, the 55 s sample", [*SCIBOOKLET, "make", SAMPLE, "--out", scratch / "sample"], home)
    table.command("export", [*SCIBOOKLET, "export", scratch / "sample"], home)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, required=True, help="keeps the test videos between runs")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    work, lecture = options.work, options.data / "narrated" / "pendulum-lecture.mp4"
    work.mkdir(parents=True, exist_ok=True)
    video, table = filmed(lecture, work / "1080p.mp4", "1920:1080", "8M"), Table()
    with tempfile.TemporaryDirectory(dir=work) as folder:
        scratch = Path(folder)
        home, make = scratch / "home", [*SCIBOOKLET, "make", "--out", scratch / "out"]
        table.command("download, all there already", [*SCIBOOKLET, "download"], home)
        if "commands" in options.only:
            commands(table, options.data, scratch, home)
        if "make" in options.only:
            table.command("ffmpeg", ["ffmpeg", "-i", video, "-f", "null", "-"], home)
            table.command("make", [*make, video], home, ["ffmpeg"])
            table.command("make again", [*make, video], home, ["make"])
        if "hour" in options.only:
            part = filmed(lecture, work / "720p.mp4", "1280:720", "1450k")
            hour = encoded(work / "hour.mp4", "-stream_loop", 19, "-i", part, "-c", "copy")
            table.command("make, 3 min of 720p", [*make, part], home)
            table.command("make, 60 min of 720p", [*make, hour], home, ["make, 3 min of 720p"])
        if "course" in options.only:
            lectures = sorted((options.data / "courses" / "text-retrieval").rglob("*.[sv][rt]t"))
            table.command(f"course add, {len(lectures)} lectures", [*SCIBOOKLET, "course", "add", "A", *lectures], home)
            table.command("course ask", [*SCIBOOKLET, "course", "ask", "A", "What is a posting list?"], home)


if __name__ == "__main__":
    main()
