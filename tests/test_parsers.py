"""Whatever is typed or opened is either read whole or refused with a sentence.

Links, plain data, Climb's levels and the tanks' orders have such tests beside their other ones.
"""

import csv
import io
import json
import math
from contextlib import suppress
from functools import cache
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from game.audio.sequencer import melody, pitch
from game.audio.synth import RATE
from game.engine.profile_file import DEEPEST, Work, export_work, import_work, parse
from game.engine.profiles import LONGEST_NAME, clean_name
from game.engine.schoolwork import Notebook, Progress
from game.engine.store import MemoryStorage, Store
from game.engine.world import LARGEST_SEED
from game.games import CARDS
from game.games.dodge import DodgeSave, Survival
from game.games.platformer.lobby import read_seed
from game.shell import command
from game.shell.inspector.markup import render
from game.shell.notebook import request
from game.shell.notebook.classroom import Classroom
from game.shell.replay import read_replay, write_replay
from game.ui.signals import File
from tests.learning.pupil import Pupil
from tests.playing import Player
from tests.test_engine import json_values

PROFILE = export_work(Work("Zoë", {"dodge": DodgeSave(runs=2, records={"": Survival(12.5, 4)})}))
awkward = st.text("ab é\"'\\<>&=+-@#*_`[]{}!|~;,:/1.\n", max_size=24)


@cache
def replay():
    player = Player("dodge")
    player.fly(0.5)
    return write_replay("dodge", player.run)


@cache
def lessons():
    return Pupil("lesson=teacher").app.inspector._showing._course


def spliced(data):
    """A file with a stretch of it replaced."""
    cuts = st.tuples(st.integers(0, len(data)), st.integers(0, 4), st.binary(max_size=3))
    return cuts.map(lambda cut: data[: cut[0]] + cut[2] + data[cut[0] + cut[1] :])


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, attrs))

    def handle_data(self, data):
        self.text += data


@given(spliced(PROFILE) | st.binary())
def test_any_bytes_import_as_a_profile_or_are_refused(data):
    try:
        work = import_work(data, CARDS)
    except ValueError as error:
        refusal = str(error)
    else:
        assert import_work(export_work(work), CARDS) == work
        return
    assert refusal.startswith(("It is", "It was", "Its data"))


@given(json_values, awkward, st.integers(0, 2 * DEEPEST))
def test_depth_is_counted_outside_strings_only(value, text, depth):
    def depth_of(item):
        inner = list(item.values()) if isinstance(item, dict) else item
        return 1 + max(map(depth_of, inner), default=0) if isinstance(inner, list) else 0

    for _level in range(depth):
        value = [text, value]
    data = json.dumps(value).encode()
    if depth_of(value) > DEEPEST:
        with pytest.raises(ValueError, match="nested"):
            parse(data)
    else:
        assert json.dumps(parse(data)).encode() == data


@given(spliced(export_work(Work("", {})).replace(b'"format"', b'"runs": 1, "keys"')) | st.binary())
def test_any_stored_text_is_read_or_kept_aside(data):
    text, store = data.decode(errors="replace"), Store(storage := MemoryStorage(), lambda _: None)
    storage.set("capot.key", text)
    assert store.read("capot.key", DodgeSave) or list(store.kept_aside().values()) == [text]


@given(st.deferred(lambda: spliced(replay())))
def test_a_damaged_replay_is_refused_or_is_still_the_same_run(data):
    with suppress(ValueError):
        assert read_replay(parse(data)) == read_replay(parse(replay()))


@given(st.text(max_size=16))
def test_a_name_is_refused_or_comes_back_from_a_file_as_it_is(typed):
    try:
        name = clean_name(typed)
    except ValueError:
        return
    assert 1 <= len(name) <= LONGEST_NAME
    assert import_work(export_work(Work(name, {})), CARDS).name == name


@given(
    st.text("0123456789 -+.²٣e_", max_size=9) | st.text(max_size=9), st.integers(0, LARGEST_SEED)
)
def test_a_typed_seed_is_in_range_and_may_have_spaces(typed, seed):
    assert 0 <= (read_seed(typed) or 0) <= LARGEST_SEED
    assert read_seed(f" {seed:_} ".replace("_", " ")) == seed


def test_a_typed_setting_stays_in_its_range():
    pupil = Pupil("game=dodge&seed=1")
    pupil.open("settings")
    pupil.play.frozen, declared = True, pupil.play.wanted.declared()["ball_speed"]

    @given(st.text("0123456789 -,.e", max_size=7) | st.sampled_from(["nan", "-inf", "1e999"]))
    def type_in(text):
        pupil.do("set", text, "ball_speed")
        assert declared.low <= pupil.play.wanted.ball_speed <= declared.high

    type_in()
    assert pupil.play.wanted.ball_speed != declared.value


@given(
    st.lists(
        st.tuples(
            st.sampled_from([*command.LINK_OPTIONS, "set", "ticks"]),
            st.sampled_from(["dodge", "7", "ball_speed=50", "fr"]) | awkward,
        ),
        max_size=3,
    )
)
def test_any_flags_are_read_or_named_as_a_mistake(flags):
    try:
        game = command.parse([f"--{name}={value}" for name, value in flags]).options.game
    except SystemExit as stop:
        game = {2: None}[stop.code]
    assert game in (None, *CARDS)


@given(st.lists(st.sampled_from(["A4", "F#3", "Bb5", "-", ".", "o", "x", "'", "|"]), max_size=8))
def test_a_tune_lasts_one_step_for_each_word(words):
    samples = melody(" ".join(words), 0.02)
    assert len(samples) == round(0.02 * RATE * (len(words) - words.count("|")))
    assert all(map(math.isfinite, samples))
    assert pitch("A5") == 2 * pitch("A4") == 880


@given(awkward)
def test_text_in_a_panel_stays_text(text):
    page = Read(render(t'<p title="{text}">{text}</p>'))
    assert (page.tags, page.text) == ([("p", [("title", text)])], text)


@given(awkward)
@example("a\n---")
@example("a\n >b")
def test_text_in_a_request_is_only_ever_paragraphs_and_lists(text):
    def tags(written):
        html = MarkdownIt().render(request.message(dict.fromkeys(request.FIELDS, written)))
        return [tag for tag, _attrs in Read(html).tags if tag not in ("p", "ul", "ol", "li")]

    assert tags(text) == tags("a" if text.strip() else "")


@given(awkward)
def test_no_note_becomes_a_formula_or_breaks_a_row(note):
    course = lessons()
    work = Work("=1+1", {}, Notebook({"loop": Progress(notes={"learned": note})}))
    sheet = Classroom({File("a.json", b""): work}).spreadsheet(course).decode("utf-8-sig")
    _heads, first, *others = csv.reader(io.StringIO(sheet, newline=""))
    assert (first[0], len(others)) == ("'=1+1", len(course) - 1)
    assert first[-2] == (note if note[:1].isalpha() or not note else f"'{note}")
