"""Torch and Transformers, which take seconds to import and so are kept off the narrated path."""

import threading
import warnings
from pathlib import Path
from typing import Any

# Transformers imports its parts lazily and changes torch's default type while loading: neither is thread-safe.
LOADING = threading.RLock()


def quiet_transformers() -> Any:
    with LOADING:
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        return transformers


def load_pretrained(class_name: str, folder: Path, **options: Any) -> Any:
    with LOADING:
        return (
            getattr(quiet_transformers(), class_name).from_pretrained(folder, local_files_only=True, **options).eval()
        )


def write_for_ctranslate(source: Path, target: Path) -> None:
    """In eight bits."""
    with LOADING, warnings.catch_warnings(action="ignore"):
        quiet_transformers()
        from ctranslate2.converters import TransformersConverter

        TransformersConverter(str(source)).convert(str(target), quantization="int8", force=True)


def fastest_type() -> Any:
    """bfloat16 is over twice as fast on processors with instructions for it, and far slower on the others."""
    import torch

    return torch.bfloat16 if getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)() else torch.float32
