"""Converting a model once, for a runtime that is smaller and starts faster than torch."""

import shutil
from abc import abstractmethod
from pathlib import Path

from core.domain.errors import ModelFailure
from core.domain.files import digest
from core.domain.settings import model_cache
from core.models.local.adapter import Adapter, Weights
from core.models.local.hub import on_disk


class Converted(Adapter[Weights]):
    recipe: str
    """Names the result. A change to the conversion needs a new name."""
    products: tuple[str, ...]
    """What the conversion writes. A folder that already holds these is used as it is."""

    @abstractmethod
    def _convert(self, source: Path, target: Path) -> None: ...

    def _source(self) -> Path:
        return super().prepare()

    def _folder(self) -> Path:
        found = [on_disk(self.model, file) for file in self.products]
        if found[0] and all(found):
            return found[0].parent
        return model_cache() / "models" / f"{self.recipe}-{digest(self.model)}"

    def is_ready(self) -> bool:
        return all((self._folder() / file).is_file() for file in self.products)

    def prepare(self) -> Path:
        if not self.is_ready():
            source = self._source()
            self.progress(f"Preparing the model for {self.job} (first use only)", None)
            with self._explaining():
                self._convert_once(source, self._folder())
        return self._folder()

    def _convert_once(self, source: Path, folder: Path) -> None:
        from filelock import FileLock

        scratch = folder.with_suffix(".part")
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.with_suffix(".lock")):
                if self.is_ready():  # Another process got there first.
                    return
                for leftover in (scratch, folder):
                    shutil.rmtree(leftover, ignore_errors=True)
                scratch.mkdir()
                self._convert(source, scratch)
                scratch.rename(folder)
        except OSError as error:
            if error.errno is None:  # Safetensors reports a file that it cannot read as an OSError.
                raise
            raise ModelFailure(
                f"Could not save the model for {self.job} in {folder.parent}: {error.strerror}. "
                "Check that the folder can be written to and has free space."
            ) from error

    def _after_failed_load(self, folder: Path) -> None:
        if folder.is_relative_to(model_cache() / "models"):
            shutil.rmtree(folder, ignore_errors=True)  # Perhaps damaged: the next try converts it again.
