import os
import subprocess
import sys

from playwright.sync_api import expect

from core.domain.files import ROOT
from core.video.captions import write_captions
from tests.browser.studio import new_profile, running_studio
from tests.drafts import NARRATION


def test_the_wheel_adds_one_package_that_opens_the_studio_and_makes_a_booklet(browser, tmp_path):
    site = tmp_path / "site"
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", site, ROOT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"bin", "scibooklet"}

    command = site / "bin" / "scibooklet"
    (tmp_path / "words.srt").write_text(write_captions(NARRATION, "srt"))
    make = ["make", site / "scibooklet/assets/sample/sample.mp4", "--captions", "words.srt", "--out", "out"]
    subprocess.run([command, *make], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
    assert (tmp_path / "out" / "pupil.pdf").read_bytes().startswith(b"%PDF")

    with (
        running_studio(tmp_path, command=[command], PYTHONPATH=str(site)) as studio,
        new_profile(browser, studio) as context,
    ):
        page = context.new_page()
        page.goto(studio.url)
        expect(page.get_by_role("button", name="Try a sample")).to_be_visible()
