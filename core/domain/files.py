"""Where the product's files are, and how they are saved."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from core.domain.errors import StudioError

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` in one step, so that a crash leaves the old file or the new one.

    Unless `durable`, it does not wait for the disk, and a power cut may leave the file damaged.
    """
    scratch = path.with_name(f".{secrets.token_hex(4)}.part{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            if durable:
                with scratch.open("rb+") as written:
                    os.fsync(written.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise StudioError(
            f"Could not save {path.name}: {error.strerror or error}. What was saved before is unchanged. "
            f"Check that {path.parent} can be written to and has free space, then try again."
        ) from error


def save(path: Path, content: str | bytes, durable: bool = True) -> None:
    with replacing(path, durable) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def digest(*parts: str | bytes) -> str:
    """A short name for content, for caches and for noticing change."""
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hasher.hexdigest()[:24]


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return stream_digest(file)


def stream_digest(file: BinaryIO) -> str:
    """In pieces, since `hashlib.file_digest` asks an upload for its buffer, which copies the whole of it."""
    hasher = hashlib.sha256()
    while piece := file.read(2**20):
        hasher.update(piece)
    return hasher.hexdigest()[:24]
