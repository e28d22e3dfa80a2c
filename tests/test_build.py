"""The build refuses what it does not expect, and says what is missing."""

import pytest

from web.build import downloads, tools
from web.build.tools import BuildError


def test_a_download_with_another_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "CACHE", tmp_path)
    monkeypatch.setattr(downloads, "call", lambda *_, folder, **__: (folder / "x.tgz").touch())
    with pytest.raises(BuildError, match="hash differs"):
        downloads.pyodide()
    assert list(tmp_path.iterdir()) == []


def test_a_missing_tool_is_named_with_its_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "CACHE", tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match=r"npm is missing.*Node\.js"):
        downloads.pyodide()
