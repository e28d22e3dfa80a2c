"""The bar in which an order is typed, and the answer to it."""

from pygame import Rect, Surface

from game.engine.clock import ticks
from game.engine.intents import Intent
from game.games.tanks.rules.controls import ORDER, RADIO
from game.games.tanks.rules.orders.obeying import PLACES
from game.games.tanks.rules.orders.reading import LONGEST, Order
from game.games.tanks.rules.orders.words import Move
from game.games.tanks.rules.state import Battle
from game.locale import N_, Phrase, _
from game.render.text import Style, fitted, write
from game.ui import hud
from game.ui.gui import Gui
from game.ui.theme import ACCENT, BAD, MUTED, PANEL, PAPER, RAISED

BAR = Rect(176, 50, 608, 150)
ANSWER = Rect(694, 76, 256, 0)
SUMMARY_FOR, EXAMPLES_FOR = 30.0, 10.0  # seconds
TEXT = Style(16, PAPER)
EXAMPLES = (
    N_("Tanks, follow me"),
    N_("Everyone attack"),
    N_("Soldiers, go to the village"),
    N_("Bravo, aim at Loup"),
    N_("Retreat and cease fire"),
)
NAMES = {
    "all": N_("everyone"),
    "tank": N_("the tanks"),
    "soldier": N_("the soldiers"),
    "boat": N_("the boats"),
    "submarine": N_("the submarines"),
}
MOVES = {  # the summary, and the reply
    Move.ATTACK: (N_("attack"), N_("Here we go!")),
    Move.FOLLOW: (N_("follow you"), N_("Right behind you!")),
    Move.HOLD: (N_("hold the position"), N_("We are staying put.")),
    Move.RETREAT: (N_("fall back"), N_("Falling back!")),
    Move.GO: (N_("come to you"), N_("On our way!")),
    Move.SCATTER: (N_("scatter"), N_("Spreading out!")),
    Move.LINE: (N_("form a line"), N_("Lining up!")),
}


def summary(order: Order) -> list[str]:
    who = ", ".join(_(NAMES.get(name, name)) for name in dict.fromkeys(order.who or ["all"]))
    lines = [_("Who: {who}", who=who)]
    if order.place in PLACES:
        lines.append(_("Destination: {place}", place=PLACES[order.place][0]))
    elif order.move:
        lines.append(_("Move: {move}", move=MOVES[order.move][0]))
    if order.fire is not None:
        lines.append(_("Fire at will") if order.fire else _("Hold your fire"))
    if order.target:
        lines.append(_("Target: {target}", target=NAMES.get(order.target, order.target)))
    return lines + [f"{typed} → {word}" for typed, word in order.corrected[:3]]


def draw_answer(screen: Surface, world: Battle) -> None:
    radio = world.radio
    if not radio or world.tick - radio.tick > ticks(SUMMARY_FOR if radio.speaker else EXAMPLES_FOR):
        return
    if radio.speaker:
        reply = MOVES[radio.order.move][1] if radio.order.move else N_("Understood!")
        title = _("{speaker}: “{reply}”", speaker=Phrase(radio.speaker), reply=reply)
        lines, colour = summary(radio.order), ACCENT
    elif not radio.order.understood:
        title, lines, colour = _("Not understood. Try:"), [_(text) for text in EXAMPLES], BAD
    else:
        return
    area = hud.panel(screen, ANSWER.move_to(height=34 + 20 * len(lines)), PANEL)
    for number, line in enumerate([title, *lines]):
        style = fitted(line, TEXT if number else TEXT._replace(colour=colour), area.width - 20)
        write(screen, line, (area.x + 10, area.y + 16 + 20 * number), style, "midleft")


class OrderBar:
    def __init__(self) -> None:
        self.text: str | None = None  # while it is open
        self._sent: list[str] = []
        self._recalled = 0

    def ask(self, gui: Gui) -> Intent | None:
        if self.text is None:
            if gui.pressed(*gui.labels.keymap.sources(RADIO)):
                self.text, self._recalled, gui.focus = "", 0, 0
            return None
        hud.panel(gui.screen, BAR, PANEL, 14, RAISED)
        if gui.pressed("ArrowUp") and self._sent:
            gui.take("up")
            self._recalled = self._recalled % len(self._sent) + 1
            self.text = self._sent[-self._recalled]
        field = Rect(BAR.x + 12, BAR.y + 12, BAR.width - 24, 40)
        self.text = gui.text_field(field, _("Your order"), self.text)[:LONGEST]
        hint = _("Enter sends · Esc cancels · ↑ brings back the last order")
        write(
            gui.screen,
            hint,
            (BAR.centerx, BAR.bottom - 15),
            TEXT._replace(size=14, colour=MUTED),
            "center",
        )

        typed = self.text if gui.pressed("Enter", "NumpadEnter") else None
        if typed is None:
            typed = self._offer_examples(gui)
        if (
            typed is None
            and not gui.pressed("Escape", "pad:b")
            and not gui.clicked(gui.screen.get_rect().move(0, BAR.bottom))
        ):
            return None
        self.text = None
        if not typed or not typed.strip():
            return None
        self._sent = [*(text for text in self._sent[-9:] if text != typed), typed]
        return Intent(ORDER.name, typed)

    def _offer_examples(self, gui: Gui) -> str | None:
        """A gamepad picks among them too."""
        if gui.labels.device == "keys":
            gui.take("confirm")  # on the desktop, a space belongs to the text
        for number, example in enumerate(EXAMPLES):
            row, column = divmod(number, 3)
            place = Rect(BAR.x + 14 + 195 * column + 97 * row, BAR.y + 60 + 32 * row, 189, 27)
            focused, chosen = gui.area(place)
            lit = focused and gui.labels.device == "pad"
            hud.panel(gui.screen, place, RAISED, 10, ACCENT if lit else None)
            write(gui.screen, _(example), place.center, TEXT, "center")
            if chosen:
                return _(example)
        return None
