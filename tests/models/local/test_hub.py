"""Downloading, against a stand-in hub on loopback."""

import hashlib
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import Mock

import huggingface_hub.constants
import pytest

from core.domain.errors import Cancelled, ModelFailure
from core.domain.progress import unwatched
from core.domain.settings import load_settings
from core.models.local import voice
from core.models.local.conversion import Converted
from core.models.local.embedder import OnnxEmbedder
from core.models.local.hub import fetch, on_disk
from core.models.local.registry import LocalModels
from tests.models.local.speech import write_kitten

WEIGHTS = bytes(range(256)) * 64


class Hub(BaseHTTPRequestHandler):
    @property
    def content(self):
        return self.server.files.get(self.path.rpartition("/")[2], WEIGHTS)

    def do_HEAD(self):
        self.server.asked.append(self.path)
        self.send_response(200 if self.path.startswith("/school/open/") else 403)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", hashlib.sha256(self.content).hexdigest())
        self.send_header("Content-Length", str(len(self.content)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.content[: self.server.cut_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.asked, server.files, server.cut_at = [], {}, None
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", address)
    template = address + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("SCIBOOKLET_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
    yield server
    server.shutdown()
    server.server_close()


def test_a_model_is_downloaded_once_quietly_and_with_progress(hub, capfd):
    reports = []
    folder = fetch("school/open", ["onnx/model.onnx"], lambda *report: reports.append(report))
    assert (folder / "onnx/model.onnx").read_bytes() == WEIGHTS
    assert "Downloading school/open" in reports[0][0] and reports[-1][1] == 1
    hub.asked.clear()
    assert fetch("school/open", ["onnx/model.onnx"], unwatched) == folder
    assert hub.asked == [] and capfd.readouterr() == ("", "")


def test_a_download_can_be_cancelled(hub):
    def cancel(message, fraction):
        if fraction:
            raise Cancelled

    with pytest.raises(Cancelled):
        fetch("school/open", ["model.onnx"], cancel)


def test_failures_name_their_cause(hub, tmp_path):
    for model, cause in [
        ("school/closed", "refused it.*403"),
        ("not a name!", "neither a model's name nor a folder"),
        (str(tmp_path), "has no onnx/model_quantized.onnx"),
        ("school/open", "could not be run"),
    ]:
        with pytest.raises(ModelFailure, match=cause):
            OnnxEmbedder(model).embed(["salt"])


def test_with_no_network_the_message_says_so_without_waiting(hub, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    monkeypatch.setattr(socket, "getaddrinfo", Mock(side_effect=socket.gaierror(-3, "No network")))
    with pytest.raises(ModelFailure, match="internet connection"):
        fetch("school/open", ["model.onnx"], unwatched)
    assert not waits


def test_an_interrupted_download_is_not_taken_for_the_model(hub, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)
    hub.cut_at = 100
    with pytest.raises(ModelFailure, match="try again"):
        fetch("school/open", ["model.onnx"], unwatched)
    assert on_disk("school/open", "model.onnx") is None
    hub.cut_at = None
    assert (fetch("school/open", ["model.onnx"], unwatched) / "model.onnx").read_bytes() == WEIGHTS


def test_kitten_speaks_from_the_download_cache(hub, tmp_path):
    hub.files = {file.name: file.read_bytes() for file in write_kitten(tmp_path / "kitten", {}).iterdir()}
    speaker = voice.LocalVoice("school/open", "unused")
    assert speaker.speak("Wear goggles while you pour.", "", 1)[0][0] == 0.25 and speaker.name.startswith("Kitten")


def test_missing_models_are_listed_without_the_network(hub):
    models = LocalModels(load_settings())
    assert len(models.missing()) == 7 and hub.asked == []
    with pytest.raises(ModelFailure, match=r"Still missing: .*whisper"):
        models.download_all()


def test_a_refusal_of_kitten_is_remembered_for_a_while(hub, monkeypatch):
    assert LocalModels(load_settings()).voice.name.startswith("Piper") and hub.asked
    hub.asked.clear()
    assert LocalModels(load_settings()).voice.name.startswith("Piper") and not hub.asked
    monkeypatch.setattr(voice, "RETRY_KITTEN_AFTER_S", -1)
    assert LocalModels(load_settings()).voice.name.startswith("Piper") and hub.asked


def test_a_conversion_is_whole_or_absent_and_a_damaged_one_is_redone(hub):
    class Doubling(Converted):
        job, recipe, files, products = "doubling", "doubling", ("weights",), ("doubled",)
        outcomes = iter([OSError(28, "No space left on device"), "damaged", "42"])

        def _convert(self, source, target):
            (target / "doubled").write_text(str(outcome := next(self.outcomes)))
            if isinstance(outcome, OSError):
                raise outcome

        def _load(self, folder):
            return int((folder / "doubled").read_text())

        def answer(self):
            with self._running() as number:
                return number

    for cause in ("No space left", "could not be run"):
        with pytest.raises(ModelFailure, match=cause):
            Doubling("school/open").answer()
        assert not Doubling("school/open").is_ready()
    assert Doubling("school/open").answer() == Doubling("school/open").answer() == 42
