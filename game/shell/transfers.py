"""Saves coming and going: export, import and erase."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.card import Save
from game.engine.profile_file import REPLAY_FORMAT, Work, export_work, import_work, parse
from game.engine.profiles import GUEST, display_name
from game.engine.schoolwork import Notebook, Workshop
from game.games import CARDS
from game.locale import _, ngettext
from game.shell.rankings import Rankings
from game.shell.screen import Dialog
from game.ui.signals import File

if TYPE_CHECKING:
    from game.shell.app import App


def work_of(app: App, name: str) -> Work:
    kept = app.profiles
    return Work(
        name, kept.saves(name), kept.schoolwork(name, Notebook), kept.schoolwork(name, Workshop)
    )


def everyone(app: App) -> list[Work]:
    return [Work(name, app.profiles.saves(name)) for name in app.profiles.names()]


def export(app: App) -> None:
    if play := app.play:
        play.keeper.save()
    stem = re.sub(r"\W+", "-", display_name(app.player)).strip("-")
    data = export_work(work_of(app, app.player))
    app.toasts.show(app.host.offer_file(f"sous-le-capot-{stem}.json", data))


def open_files(app: App, files: Sequence[File]) -> None:
    """One file is imported, or played if it is a replay. Several are only ranked, in memory."""
    works, problems = [], []
    for name, data in files:
        try:
            if len(files) == 1 and _play_replay(app, parse(data)):
                return
            works.append(import_work(data, CARDS))
        except ValueError as error:
            problems.append(_("{name}: {cause}", name=name, cause=str(error)))
    if works and len(files) > 1:
        app.open(Rankings(app, _("Class ranking"), works, None))
    elif works:
        _ask_to_import(app, works[0])
    if problems:
        app.open(Dialog(app, _("Could not be opened"), problems))


def _play_replay(app: App, document: object) -> bool:
    if not isinstance(document, dict) or document.get("format") != REPLAY_FORMAT:
        return False
    from game.shell.replay import read_replay, watch

    watch(app, read_replay(document))
    return True


def ask_to_erase(app: App) -> None:
    def erase() -> None:
        app.switch()  # a run in progress would write itself back
        app.profiles.erase(app.player)
        app.choose_player(GUEST)
        app.switch()

    lines = [
        _(
            "All the records, saves, notes and code of {name} will be erased.",
            name=display_name(app.player),
        ),
        _("This cannot be undone."),
    ]
    app.open(Dialog(app, _("Erase for good?"), lines, {_("Cancel"): None, _("Erase"): erase}))


def _ask_to_import(app: App, work: Work) -> None:
    def store() -> None:
        app.switch()
        name = app.profiles.add(work.name)
        for game, save in work.saves.items():
            app.profiles.write(name, CARDS[game], save)
        with app.profiles.edit_schoolwork(name, Notebook) as notebook:
            notebook.merge(work.notebook)
        with app.profiles.edit_schoolwork(name, Workshop) as workshop:
            workshop.merge(work.workshop)
        app.choose_player(name)
        app.switch()
        app.toasts.show(_("Welcome back, {name}!", name=display_name(name)))

    here = work_of(app, work.name)
    lines = [_change(game, here.saves.get(game), save) for game, save in work.saves.items()]
    lines += _schoolwork_change(_("Notebook"), here.notebook, work.notebook)
    lines += _schoolwork_change(_("Workshop"), here.workshop, work.workshop)
    title = _("Open the work of {name}?", name=display_name(work.name))
    answers = {_("Cancel"): None, _("Open"): store}
    app.open(Dialog(app, title, lines or [_("This file has no saves in it.")], answers))


def _change(game: str, old: Save | None, new: Save) -> str:
    title = _(CARDS[game].title)
    if old is None:
        return _("{game}: adds {new}.", game=title, new=_describe(new))
    if old == new:
        return _("{game}: no change.", game=title)
    return _(
        "{game}: {new} will REPLACE {old}.", game=title, new=_describe(new), old=_describe(old)
    )


def _schoolwork_change[T: (Notebook, Workshop)](title: str, old: T, new: T) -> list[str]:
    if new in (old, type(new)()):
        return []
    ours = old.texts()
    lost = sum(ours.get(key, text) != text for key, text in new.texts().items())
    if not lost:
        return [_("{part}: adds the file's work to what is here.", part=title)]
    return [
        ngettext(
            "{part}: the file's version will REPLACE {n} text written here.",
            "{part}: the file's version will REPLACE {n} texts written here.",
            lost,
            part=title,
        )
    ]


def _describe(save: Save) -> str:
    played = _("{minutes} min of play", minutes=round(save.seconds / 60))
    record = next(iter(save.records.values()), None)
    return f"{record.summary()} ({played})" if record else played
