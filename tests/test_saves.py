"""Nothing is ever lost."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.plain import from_plain
from game.engine.profile_file import Work, export_work, import_work
from game.engine.profiles import Profiles, clean_name
from game.engine.store import MemoryStorage, Store, Trouble
from game.games import CARDS
from game.games.dodge import CARD, DodgeSave, Survival
from game.host.folder import FolderStorage
from game.shell.loader import load
from tests.test_engine import json_values

KEY = "capot.game.dodge.zoë"
RELEASED = sorted((Path(__file__).parent / "fixtures").glob("profile-v*.json"))
WORK = Work("Zoë", {"dodge": DodgeSave(runs=2, records={"": Survival(12.5, 5)})})


class Full(MemoryStorage):
    def set(self, key, text):
        raise OSError("quota")


def profiles(storage):
    troubles = []
    return Profiles(Store(storage, troubles.append), CARDS), troubles


def contains(new, old):
    """Whether all of the old data is still there; fields may have been added."""
    if isinstance(old, dict):
        return all(contains(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(contains, new, old, strict=True))
    return new == old


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_every_released_format_opens_whole(path):
    work = import_work(path.read_bytes(), CARDS)
    assert contains(json.loads(export_work(work)), json.loads(path.read_bytes()))
    for game, save in work.saves.items():
        assert all(record.summary() for record in save.records.values())
        if save.unfinished is not None:
            world = from_plain(load(game).resumable, save.unfinished)
            load(game).step(world)


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ('{"version":1,"runs":', Trouble.DAMAGED),
        ("", Trouble.DAMAGED),
        ('{"version":1,"runs":"many"}', Trouble.DAMAGED),
        ('{"version":1,"seconds":NaN}', Trouble.DAMAGED),
        ('{"version":1,"medals":3}', Trouble.DAMAGED),
        ("[" * 100_000, Trouble.DAMAGED),
        ('{"version":2,"medals":3}', Trouble.NEWER),
    ],
    ids=lambda value: str(value)[:30],
)
def test_unreadable_data_is_kept_aside_untouched(text, trouble):
    storage = MemoryStorage()
    storage.set(KEY, text)
    saves, troubles = profiles(storage)
    saves.write("Léo", CARD, DodgeSave(runs=4))
    with saves.edit("Zoë", CARD) as save:
        save.runs += 1
    assert troubles == [trouble]
    assert list(saves.store.kept_aside().values()) == [text]
    assert [profiles(storage)[0].read(name, CARD).runs for name in ("Zoë", "Léo")] == [1, 4]


def test_full_storage_keeps_progress_in_memory_and_damaged_data_in_place():
    storage = Full()
    storage.texts[KEY] = "broken"
    saves, troubles = profiles(storage)
    for _run in range(2):
        with saves.edit("Zoë", CARD) as save:
            save.runs += 1
    assert saves.read("Zoë", CARD).runs == 2
    assert storage.texts == {KEY: "broken"}
    assert set(troubles) == {Trouble.DAMAGED, Trouble.UNSAVED}


def test_a_folder_keeps_any_name_and_any_damaged_bytes(tmp_path):
    saves, _troubles = profiles(FolderStorage(tmp_path))
    for name in ("../a", "a.b", "CON", "<b>x</b>"):
        saves.write(name, CARD, DodgeSave(runs=len(name)))
    again, _troubles = profiles(FolderStorage(tmp_path))
    assert {name: again.read(name, CARD).runs for name in again.names()[1:]} == {
        "../a": 4, "a.b": 3, "CON": 3, "<b>x</b>": 8,
    }  # fmt: skip
    (tmp_path / "capot.game.dodge..json").write_bytes(b"\xff\x00\r\nx")
    assert again.read("", CARD) == DodgeSave()
    assert [path.read_bytes() for path in tmp_path.glob("capot.aside*")] == [b"\xff\x00\r\nx"]


def test_names_are_tidied_and_ranked_once_whatever_their_case():
    assert clean_name("  Zoe\u0308 \t B ") == "Zoë B"
    for bad in ("", "   ", "x" * 13, "a\0"):
        with pytest.raises(ValueError, match="name"):
            clean_name(bad)
    saves, _troubles = profiles(MemoryStorage())
    for name, seconds in (("Zoë", 9), ("Léo", 12), ("ZOË", 15), ("zoë", 3)):
        with saves.edit(saves.add(name), CARD) as save:
            save.offer("", Survival(seconds, 1))
    assert [(n, r.seconds) for n, r in saves.ranking(CARD, "")] == [("Zoë", 15), ("Léo", 12)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_imports(encoding):
    text = json.dumps(
        json.loads(export_work(WORK)), indent="\t", sort_keys=True, ensure_ascii=False
    )
    data = f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding)
    assert import_work(data, CARDS) == WORK


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Sous le capot file"),
        (b'{"name": "x"}', "not a Sous le capot file"),
        (b"\x89PNG\r\n\x1a\n\xff", "UTF-8"),
        (b" " * 5_000_001, "larger than 5 MB"),
        (b"[" * 200_000, "nested too deeply"),
        (export_work(WORK)[:-9], "damaged"),
        (export_work(WORK).replace(b"12.5", b'"x"'), "damaged"),
        (export_work(WORK).replace(b'"version": 1', b'"version": 9'), "newer version"),
        (export_work(WORK).replace(b"dodge", b"chess"), "newer version"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_other_files_are_refused_with_their_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        import_work(data, CARDS)


@given(
    st.sampled_from(list(CARDS)), st.sampled_from(["records", "runs", "unfinished"]), json_values
)
def test_whatever_imports_can_be_shown_and_exported_again(game, name, value):
    document = json.loads(export_work(WORK)) | {"games": {game: {"version": 1, name: value}}}
    try:
        work = import_work(json.dumps(document).encode(), CARDS)
    except ValueError:
        return
    assert all(record.summary() for record in work.saves[game].records.values())
    assert export_work(import_work(export_work(work), CARDS)) == export_work(work)
