"""A booklet's saved states. Each is a file named by its content, and one small file says which is current."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from core.booklet.stored import parse_booklet
from core.domain.booklet import Booklet
from core.domain.errors import BadInput, StudioError
from core.domain.files import digest, save
from core.domain.value import Value
from core.safety.review import drop_lapsed

Change = Callable[[Booklet], Booklet]

UNDO_DEPTH = 200


class Conflict(StudioError):
    """The same thing was changed in another tab since this one last looked."""

    def __init__(self) -> None:
        super().__init__("This was changed in another tab, so your change was not saved. The page now shows theirs.")


class Version(Value):
    name: str
    revision: str
    saved: datetime


class Head(Value):
    current: str
    undo: tuple[str, ...] = ()
    redo: tuple[str, ...] = ()
    versions: tuple[Version, ...] = ()


@lru_cache(maxsize=64)
def _read(path: Path) -> Booklet:
    return parse_booklet(path.read_bytes(), "The saved booklet")


def _parts(booklet: Booklet) -> dict[str, object]:
    """The pieces that two tabs may change independently."""
    parts: dict[str, object] = dict(booklet) | {f"options.{name}": value for name, value in booklet.options}
    for field in ("steps", "materials", "loose_ends"):
        items = getattr(booklet, field)
        parts |= {f"{field}.{item.id}": item for item in items} | {field: [item.id for item in items]}
    return {name: part for name, part in parts.items() if name not in ("options", "edited")}


def _differences(before: Booklet, after: Booklet) -> set[str]:
    old, new = _parts(before), _parts(after)
    return {name for name in old | new if old.get(name) != new.get(name)}


class History:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._head = folder / "head.json"

    def exists(self) -> bool:
        return self._head.exists()

    def head(self) -> Head:
        return Head.model_validate_json(self._head.read_bytes())

    def at(self, revision: str) -> Booklet:
        return _read(self._folder / f"{revision}.json")

    def booklet(self) -> Booklet:
        return self.at(self.head().current)

    def saved_at(self) -> datetime:
        return datetime.fromtimestamp(self._head.stat().st_mtime, UTC)

    def replace(self, booklet: Booklet) -> None:
        """A whole new draft. Edited work that it displaces is kept as a named version."""
        with self._lock():
            if not self.exists():
                save(self._head, Head(current=self._stored(booklet)).model_dump_json())
                return
            head, old = self.head(), self.booklet()
            if (
                old.edited
                or old.review.decisions
                or old.review.sign_off
                or (old.other_method and old.other_method.edited)
            ):
                head = self._named(head, f"Before the new draft: {old.title}")
            self._advance(head, booklet)

    def edit(self, change: Change, seen: str | None = None) -> str:
        """Applies `change` to the current booklet, unless that would undo work done since revision `seen`."""
        with self._lock():
            head = self.head()
            current = self.at(head.current)
            try:
                if seen and seen != head.current:
                    self._refuse_overlap(seen, current, change)
                return self._advance(head, drop_lapsed(change(current)))
            except ValidationError as error:
                raise BadInput(f"Not saved: {error.errors()[0]['msg'].removeprefix('Value error, ')}.") from error

    def undo(self, seen: str | None = None) -> None:
        with self._lock():
            if (head := self._as_seen(seen)).undo:
                self._commit(head.but(current=head.undo[-1], undo=head.undo[:-1], redo=(*head.redo, head.current)))

    def redo(self, seen: str | None = None) -> None:
        with self._lock():
            if (head := self._as_seen(seen)).redo:
                self._commit(head.but(current=head.redo[-1], redo=head.redo[:-1], undo=(*head.undo, head.current)))

    def name_version(self, name: str) -> None:
        if not name.strip():
            raise BadInput("Give the version a name.")
        with self._lock():
            self._commit(self._named(self.head(), name.strip()))

    def restore(self, version: Version) -> None:
        with self._lock():
            self._advance(self.head(), self.at(version.revision))

    def _as_seen(self, seen: str | None) -> Head:
        head = self.head()
        if seen and seen != head.current:
            raise Conflict
        return head

    def _refuse_overlap(self, seen: str, current: Booklet, change: Change) -> None:
        if not (self._folder / f"{seen}.json").exists():
            raise Conflict
        base = self.at(seen)
        mine, theirs = _differences(base, change(base)), _differences(base, current)
        # A ruling or a signature vouches for the words that were on screen.
        if mine & theirs or ("review" in mine and theirs):
            raise Conflict

    def _named(self, head: Head, name: str) -> Head:
        return head.but(versions=(*head.versions, Version(name=name, revision=head.current, saved=datetime.now(UTC))))

    def _stored(self, booklet: Booklet) -> str:
        text = booklet.model_dump_json()
        save(self._folder / f"{digest(text)}.json", text)
        return digest(text)

    def _advance(self, head: Head, booklet: Booklet) -> str:
        revision = self._stored(booklet)
        if revision != head.current:
            self._commit(head.but(current=revision, undo=(*head.undo, head.current)[-UNDO_DEPTH:], redo=()))
        return revision

    def _commit(self, head: Head) -> None:
        save(self._head, head.model_dump_json())
        needed = {"head", head.current, *head.undo, *head.redo, *(version.revision for version in head.versions)}
        for path in self._folder.glob("*.json"):
            if path.stem not in needed:
                path.unlink()

    def _lock(self) -> FileLock:
        return FileLock(self._folder / "lock")
