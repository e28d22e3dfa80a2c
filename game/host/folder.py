"""Storage on a desktop: one file for each key, replaced in one step."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import quote, unquote


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, key: str) -> str | None:
        try:
            return self._path(key).read_bytes().decode("utf-8-sig", "surrogateescape")
        except FileNotFoundError:
            return None

    def set(self, key: str, text: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=self._folder, suffix=".tmp", delete=False) as draft:
            draft.write(text.encode("utf-8", "surrogateescape"))
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self._path(key))

    def remove(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def keys(self) -> list[str]:
        return [unquote(path.stem) for path in self._folder.glob("*.json")]

    def _path(self, key: str) -> Path:
        return self._folder / f"{quote(key, safe='')}.json"
