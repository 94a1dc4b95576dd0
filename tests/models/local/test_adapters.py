import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import cv2
import numpy as np
import pytest

from core.domain.files import ROOT, file_digest
from core.domain.progress import unwatched
from core.domain.settings import load_settings
from core.models.local.ctranslate_writer import write_for_ctranslate
from core.models.local.embedder import OnnxEmbedder
from core.models.local.hub import fetch
from core.models.local.onnx_text import open_session
from core.models.local.registry import LocalModels
from core.models.local.siglip_encoder import write_picture_encoder, write_text_encoder
from core.models.local.voice import Piper
from tests.models.local.originals import load_pretrained, quiet_transformers
from tests.models.local.speech import narration
from tests.video.clips import titled

TEXTS = ["Vinegar reacts with baking soda.", "An acid makes bicarbonate fizz.", "The pendulum swings.", "", "\ud800 水"]


@pytest.fixture
def models():
    return LocalModels(load_settings())


def test_vectors_follow_meaning_and_not_their_batch(models):
    vectors = models.embedder.embed([*TEXTS, "swing " * 100_000])
    assert vectors.shape == (6, 384) and np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.2
    with ThreadPoolExecutor(3) as pool:
        alone = np.concatenate(list(pool.map(lambda text: models.embedder.embed([text]), TEXTS)))
    assert np.array_equal(alone, vectors[:5])
    assert models.embedder.embed([]).shape == (0, 384)


def test_a_folder_serves_as_a_model(models):
    from_folder = OnnxEmbedder(str(models.embedder.prepare()))
    assert np.array_equal(from_folder.embed(TEXTS), models.embedder.embed(TEXTS))


def test_the_converted_reranker_scores_as_the_original_does(models):
    import torch
    from tokenizers import Tokenizer

    question, passages = "Why does baking soda fizz?", TEXTS[:3]
    scores = models.reranker.score(question, passages)
    source = fetch(models.reranker.model, models.reranker.files, unwatched)
    original = load_pretrained("BertForSequenceClassification", source)
    for passage, score in zip(passages, scores, strict=True):
        pair = Tokenizer.from_file(str(source / "tokenizer.json")).encode(question, passage)
        logits = original(input_ids=torch.tensor([pair.ids]), token_type_ids=torch.tensor([pair.type_ids])).logits
        assert score == pytest.approx(logits.item(), abs=0.01)
    assert min(scores[:2]) > scores[2] and models.reranker.score(question, []) == []


def test_the_converted_whisper_encoder_hears_as_the_original_does(models):
    import torch
    from faster_whisper.feature_extractor import FeatureExtractor

    whisper = models.transcriber
    features = FeatureExtractor()(narration({0: "Pour the water into the glass.", 20: "Now stir."}, 30))[None, :, :3000]
    (heard,) = open_session(whisper.prepare() / "encoder.onnx", 1).run(None, {"features": features})
    original = load_pretrained("WhisperModel", fetch(whisper.model, whisper.files, unwatched), dtype=torch.float32)
    with torch.inference_mode():
        exact = original.encoder(torch.from_numpy(features)).last_hidden_state.numpy()
    assert np.linalg.norm(heard - exact) < 0.15 * np.linalg.norm(exact)


@pytest.mark.parametrize("job", ["transcriber", "answerer"])
def test_our_writer_gives_what_ctranslates_own_converter_does(models, job, tmp_path):
    from ctranslate2.converters import TransformersConverter

    quiet_transformers()
    adapter = getattr(models, job)
    source = fetch(adapter.model, adapter.files, unwatched)
    TransformersConverter(str(source)).convert(str(tmp_path / "theirs"), quantization="int8")
    write_for_ctranslate(source, tmp_path)
    for theirs in (tmp_path / "theirs").iterdir():
        if theirs.name == "config.json":
            assert json.loads((tmp_path / theirs.name).read_bytes()) | {"loader": ANY} == json.loads(
                theirs.read_bytes()
            )
        else:
            assert file_digest(tmp_path / theirs.name) == file_digest(theirs)


def test_the_screen_is_read_line_by_line(models):
    assert models.screen_reader.read(titled("Step 2\nAdd 50 ml of oil")) == ["Step 2", "Add 50 ml of oil"]
    assert models.screen_reader.read(titled("")) == []


def shapes():
    white = np.full((240, 320, 3), 255, np.uint8)
    disc = cv2.circle(white.copy(), (160, 120), 80, (220, 20, 20), -1)
    return [disc, cv2.rectangle(white, (90, 50), (230, 190), (20, 20, 220), -1)]


def test_pictures_match_their_scenes(models):
    if not models.picture_matcher.is_ready():
        pytest.skip("The picture model (1.5 GB) has not been downloaded.")
    matcher = models.picture_matcher
    likeness = matcher.embed_pictures(shapes()) @ matcher.embed_scenes(["a blue square", "a red circle", "a dog"]).T
    assert likeness.argmax(axis=1).tolist() == [1, 0]


def test_the_converted_picture_model_sees_and_reads_as_the_original_does(tmp_path):
    import torch

    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    transformers = quiet_transformers()
    config = transformers.SiglipConfig(vision_config=sizes | {"image_size": 32}, text_config=sizes)
    torch.manual_seed(0)
    original = transformers.SiglipModel(config).eval()
    original.save_pretrained(tmp_path)
    write_picture_encoder(tmp_path, tmp_path / "pictures.onnx")
    pixels = torch.rand(1, 3, 32, 32) * 2 - 1
    (seen,) = open_session(tmp_path / "pictures.onnx", 1).run(None, {"pixels": pixels.numpy()})
    write_text_encoder(tmp_path, tmp_path / "texts.onnx")
    tokens = torch.randint(1000, (1, 64))
    (read,) = open_session(tmp_path / "texts.onnx", 1).run(None, {"tokens": tokens.numpy()})
    with torch.inference_mode():
        exact = original.vision_model(pixel_values=pixels).pooler_output.numpy()
        assert read == pytest.approx(original.text_model(input_ids=tokens).pooler_output.numpy(), abs=0.01)
    assert np.linalg.norm(seen - exact) < 0.05 * np.linalg.norm(exact)


def test_the_narrated_path_needs_no_network_or_torch_and_prints_nothing(models):
    models.transcriber.prepare()
    models.reranker.prepare()
    models.embedder.prepare()
    Piper(load_settings().piper_model).prepare()
    script = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and sys.exit("used the network"))
import kittenml.kittentts_legacy.onnx_model
from core.domain.settings import load_settings
from core.models.local.registry import LocalModels
from core.video.perception import Perception
from tests.models.local.speech import narration, words_heard
from tests.video.clips import titled
models = LocalModels(load_settings())
assert "water" in words_heard(narration({0: "Pour the water into the glass."}, 5))
models.screen_reader.read(titled("Salt")), models.embedder.embed(["salt"]), models.reranker.score("salt", ["salt"])
assert not {"torch", "transformers"} & set(sys.modules)
"""
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
