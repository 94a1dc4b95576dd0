"""SigLIP: pictures and descriptions of scenes as vectors in one space."""

import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from core.domain.embedding import Vectors
from core.models.local.conversion import Converted
from core.models.local.onnx_text import open_session, usable_cores
from core.models.local.siglip_encoder import write_picture_encoder, write_text_encoder
from core.models.protocols import Pixels


class SiglipMatcher(Converted[Any]):
    job = "recognising scenes"
    files = ("config.json", "tokenizer.json", "model.safetensors")
    recipe = "siglip-1"
    products = ("pictures.onnx",)

    def _convert(self, source: Path, target: Path) -> None:
        write_picture_encoder(source, target / self.products[0])

    def _load(self, folder: Path) -> Any:
        return open_session(folder / self.products[0], threads=1)

    def embed_pictures(self, frames: Sequence[Pixels]) -> Vectors:
        with self._running() as session, ThreadPoolExecutor(usable_cores()) as pool:
            side = session.get_inputs()[0].shape[-1]

            def embed(frame: Pixels) -> Any:
                square = np.asarray(Image.fromarray(frame).resize((side, side), Image.Resampling.BICUBIC), np.float32)
                return session.run(None, {"pixels": square.transpose(2, 0, 1)[None] / 127.5 - 1})[0].ravel()

            return _unit_rows(list(pool.map(embed, frames)))

    def embed_scenes(self, scenes: Sequence[str]) -> Vectors:
        return _SiglipText(self.model, self.progress).embed(scenes)


class _SiglipText(Converted[tuple[Any, Any]]):
    """Converted apart, and seldom, since the default model's vectors for the library's scenes are shipped."""

    job = SiglipMatcher.job
    files = SiglipMatcher.files
    recipe = "siglip-text-1"
    products = ("texts.onnx", "tokenizer.json")

    def _convert(self, source: Path, target: Path) -> None:
        write_text_encoder(source, target / "texts.onnx")
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")

    def _load(self, folder: Path) -> tuple[Any, Any]:
        from tokenizers import Tokenizer

        session = open_session(folder / "texts.onnx", usable_cores())
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        # It was trained on texts padded to full length, and reads its answer from the last place.
        length = session.get_inputs()[0].shape[-1]
        pad = "</s>" if tokenizer.token_to_id("<eos>") is None else "<pad>"  # The second generation's differs.
        tokenizer.enable_truncation(length)
        tokenizer.enable_padding(length=length, pad_id=tokenizer.token_to_id(pad), pad_token=pad)
        return session, tokenizer

    def embed(self, scenes: Sequence[str]) -> Vectors:
        with self._running() as (session, tokenizer):
            texts = tokenizer.encode_batch([scene.lower() for scene in scenes])
            return _unit_rows([session.run(None, {"tokens": np.array([text.ids])})[0].ravel() for text in texts])


def _unit_rows(rows: Sequence[Any]) -> Vectors:
    return np.array([row / np.linalg.norm(row) for row in rows], np.float32)
