"""What one pair of hands does in each game: a whole visit, and each action in turn."""

from game.engine.actions import ON_REQUEST, PAUSE, SLOW, STEP, XRAY, Axis, Button, Command
from game.engine.events import Refused
from game.engine.run import Run
from game.engine.world import Phase
from game.games import CARDS
from game.shell.launch import begin
from game.shell.options import Options
from game.ui.signals import Typed
from tests.hands import LAYOUTS, Fingers, Gamepad, Keyboard

BOARDS = [(name, board) for name, card in CARDS.items() for board in card.maps or [""]]


def make_hands(app, device):
    if device in LAYOUTS:
        return Keyboard(app, LAYOUTS[device])
    return Gamepad(app) if device == "pad" else Fingers(app, spots)


def spots(play, action, value, wishes):
    """Where a finger goes for what has no on-screen control: its path, by any name."""
    view, world, name = play.view, play.world, action.name
    if not value and not isinstance(action, Command):
        return {}
    push = {action.name: value for action, value in wishes.items()}.get
    match play.game, name:
        case "frog", _:
            way = {"up": (0, -60), "down": (0, 60), "left": (-60, 0), "right": (60, 0)}[name[4:]]
            return {name: [(480, 300), (480 + way[0], 300 + way[1])]}
        case "bricks", _:
            return {name == "launch": [(world.paddle.x + 12 * push("across", 0), 440)]}
        case "paddle", "move_2":
            other = world.paddles[-1]
            return {name: [under(view, other.x, other.y + 0.12 * value)]}
        case "paddle", _ if world.mode == "squash":
            own, right, up = world.paddles[0], push("across", 0), -push("move", 0)
            return {"own": [under(view, own.y + 0.12 * right, own.z + 0.12 * up)]}
        case "paddle", _:
            own, right, down = world.paddles[0], push("across", 0), push("move", 0)
            return {"own": [under(view, own.x + 0.12 * right, own.y + 0.12 * down)]}
        case "platformer", "slot":
            bar = view._dashboard._bar
            return {value: [(bar.x + 44 * value + 21, bar.centery)]}
        case "platformer", "click":
            return {name: [under(view, *push("aim"))]}
        case "platformer", _:
            from game.games.platformer.view.dashboard import POUCH_RECTS, POUCHES, ZOOM_BUTTON

            rects = dict(zip(POUCHES.values(), POUCH_RECTS, strict=True))
            return {} if name == "aim" else {name: [rects.get(action, ZOOM_BUTTON).center]}
        case "circuit", "point":
            from game.games.circuit.city.view.shop import CARDS

            return {name: [CARDS[value].center]}
        case "circuit", _:
            return {name: [box.center for box, its in view._prompts._buttons if its is action]}
    return {}


def under(view, *point):
    """The pixel that shows a point of the world."""
    corner, further = view.to_world(400, 200), view.to_world(500, 300)
    return tuple(
        start + 100 * (point[n] - corner[n]) / (further[n] - corner[n])
        for n, start in enumerate((400, 200))
    )


def top(app):
    return type(app.screens[-1]).__name__


def wait_for(app, screen):
    for _frame in range(400):
        if top(app) == screen:
            return
        yield []
    raise AssertionError(f"{screen} never came: {top(app)} is on top")


# A visit


def play_on(hands, decide, seconds, until=lambda world: False):
    """Does as `decide` wishes, 60 times a second, through the shell but with few pictures."""
    app, play = hands.app, hands.app.play
    play.advance(play.world.tick % 2)  # pilots make up their minds on even ticks
    for frame in range(seconds * 60):
        if play.world.phase is not Phase.PLAY or until(play.world):
            break
        if frame % (15 if play.game == "platformer" else 600) == 0:
            play.draw(0.25)  # fingers need the camera and the controls where they belong
        for signal in hands.hold(decide(play.world)):
            app._route(signal)
        play.advance(2)
    for signal in hands.hold({}):
        app._route(signal)


def piloted(hands):
    """The game's own pilot, asked once for every two ticks."""
    pilot, actions = hands.app.play.definition.pilot(), actions_of(hands)

    def decide(world):
        wishes = dict(pilot(world))
        if isinstance(hands, Gamepad) and actions.get("slot") in wishes:
            return {actions["next"]: float(world.tick % 8 < 4)}
        return wishes

    return decide


def actions_of(hands):
    return {action.name: action for action in hands.app.play.definition.actions}


def mashing(hands, *tapped, held=()):
    actions = actions_of(hands)
    steady = {actions[name]: 1.0 for name in held}
    return lambda world: steady | {actions[name]: float(world.tick % 24 < 12) for name in tapped}


def ended(world):
    return world.phase is not Phase.PLAY


def won(world):
    return world.phase is Phase.WON


def slay_the_last_dragon(hands):
    play = hands.app.play
    play.definition.situations["finish"](play.world)
    play.world.hero.held = type(play.world.hero.held).SWORD
    play.tune("damage", 50)
    return mashing(hands, "use", held=["walk"])


def stand_aside(hands):
    return mashing(hands, held=["move", "move_2"] if hands.world.mode == "two" else ["move"])


# What the pilot must achieve with these hands, and then how the run is brought to its end.
FEATS = {
    "platformer": (lambda world: world.score >= 60 and world.lives == 5, slay_the_last_dragon),
    "race": (lambda world: world.laps, None),
    "stunt": (lambda world: len(world.taken) >= 10, None),
    "track": (lambda world: len(world.taken) >= 10, None),
    "ramps": (won, None),
    "city": (lambda world: len(world.taken) >= 3, None),
    "rally": (lambda world: world.player.speed > 20, None),
    "tanks": (won, None),
    "dodge": (lambda world: world.seconds > 12, mashing),
    "paddle": (lambda world: world.longest_rally >= 4, stand_aside),
    "bricks": (lambda world: world.score >= 100, lambda hands: mashing(hands, "launch")),
    "frog": (lambda world: world.filled, lambda hands: mashing(hands, "hop_up")),
    "climb": (won, None),
}
SHORTER = {"race": {"laps": 1, "rivals": 0}, "tanks": {"tank_health": 1, "soldiers": 0}}
ENDLESS = ("stunt", "track", "city", "rally")


def come_in(hands, name, board):
    """From the menu, through the game's lobby, into play."""
    app = hands.app
    yield from hands.look()
    yield from hands.pick(app.gui._rects[list(CARDS).index(name)])
    yield from wait_for(app, "Entrance")
    entrance = app.screens[-1]
    entrance.seed = lambda: 1
    entrance.options.settings = SHORTER.get(board or name, {})
    entrance.shown()
    yield from hands.look()
    lobby = entrance._lobby
    if name == "circuit":
        yield from hands.pick(app.gui._rects[list(CARDS[name].maps).index(board)])
        while lobby.page.name != "GARAGE":
            yield []
            if lobby.page.name == "WEATHER" and len(app.gui._rects) > 5:
                yield from hands.pick(app.gui._rects[0])
    while lobby.map != board:
        yield from hands.pick(app.gui._rects[1])
    yield from hands.look()
    if "Play" not in hands.buttons and "New game" not in hands.buttons:  # a garage
        first = lobby.start()
        yield from hands.browse("right")
        assert lobby.start() != first
        yield from hands.browse("left")
        yield from hands.look()
        assert lobby.start() == first
    labels = "New game", "Play", "Drive", "To battle!"
    yield from hands.choose(next(label for label in labels if label in hands.buttons))
    yield from wait_for(app, "Play")
    assert (app.play.game, app.play.world.start.map) == (name, board)


def visit(hands, name, board):
    """In from the menu, a pause, a feat, the result if there is one, and back to the menu."""
    app, key = hands.app, board if name == "circuit" else name
    yield from come_in(hands, name, board)
    yield from hands.tool(PAUSE)
    assert app.state()["paused"]
    yield from hands.choose("Resume")
    assert not app.state()["paused"]

    feat, ending = FEATS[key]
    play_on(hands, piloted(hands), 200, feat)
    assert feat(hands.world), app.state()
    if key in ENDLESS:
        yield from hands.tool(PAUSE)
    else:
        if ending:
            play_on(hands, ending(hands), 200)
        assert ended(hands.world), app.state()
        app.play._since_end = app.play.definition.end_delay
        yield from wait_for(app, "Result")
        app.screens[-1]._age = 1
    yield from hands.choose("Back to the menu")
    assert top(app) == "Menu"
    assert app.profiles.read(app.player, CARDS[name]).runs or key in SHORTER


def use_the_tools(hands):
    """X-ray, slow motion and one tick, and what the pause screen has in place of keys."""
    app = hands.app
    for tool, flag in ((XRAY, "xray"), (SLOW, "slow"), (STEP, "frozen")):
        yield from hands.tool(PAUSE)
        yield from hands.choose(tool.label.partition(",")[0])
        assert getattr(app.play, flag)
        yield from hands.tool(PAUSE)
        assert not app.state()["paused"]
    for label, screen in (("Controls", "Controls"), ("Settings", "Tuning")):
        yield from hands.tool(PAUSE)
        yield from hands.choose(label)
        assert top(app) == screen
        yield from hands.choose("Back")
        yield from hands.choose("Resume")
    first = app.play
    yield from hands.tool(PAUSE)
    yield from hands.choose("Start again")
    assert app.play not in (first, None)
    yield from hands.tool(PAUSE)
    yield from hands.choose("Start screen")
    assert top(app) == "Entrance"


# Each action


def stock_up(world):
    world.bag, world.hero.health = dict.fromkeys(world.bag, 3), 5
    world.uses[world.hero.held] -= 1


def in_the_air(world):
    world.hero.y, world.hero.grounded = world.hero.y - 300, False


def with_bricks(world):
    world.hero.held = type(world.hero.held).BRICKS


def before_ore(world):
    world.put(int(world.hero.x // 40) + 2, 10, type(world.cell(0, 0)).IRON)
    world.hero.x += 20


def at_the_car(world):
    world.hero.x, world.car.fuel = world.car.x, 0


def in_the_shop(world):
    from game.games.circuit.city.rules import boarding

    boarding.use(world)


def in_a_police_car(world):
    from game.games.circuit.city.rules import boarding

    car = world.player
    boarding.take_wheel(world, "police", "#ffffff", (car.x, car.z), car.heading)
    world.items.add("horn")


def in_a_loaded_truck(world):
    from game.games.tanks.situations import board

    board(world, "truck")


def rolling(world):
    world.player.speed = 10
    if hasattr(world, "green"):
        world.tick = world.green + 1


# What must be so for an action to do something: a situation, and then a change to it.
STAGES = {
    "platformer": {
        "brick": ("", in_the_air),
        "click": ("", with_bricks),
        "quick_pick": ("", before_ore),
        **dict.fromkeys(("drink", "eat", "cook", "repair"), ("", stock_up)),
        **dict.fromkeys(("car", "refuel"), ("road", at_the_car)),
    },
    "circuit": {
        **dict.fromkeys(("steer", "gas", "brake", "return"), ("", rolling)),
        **dict.fromkeys(("work", "choose", "point", "leave"), ("shop", in_the_shop)),
        **dict.fromkeys(("siren", "horn"), ("", in_a_police_car)),
        **dict.fromkeys(("climb", "descend", "gun", "missile"), ("targets", None)),
    },
    "rally": {"steer": ("", rolling), "rescue": ("", rolling)},
    "tanks": {
        **dict.fromkeys(("weapon", "next_weapon"), ("on_foot", None)),
        "unload": ("", in_a_loaded_truck),
    },
    "paddle": {"across": ("", lambda world: world.paddles[0].place(2, 3))},
    "frog": {"hop_down": ("", lambda world: world.frog.place(7.5, 8))},
}
# Actions that a device lacks because another one does the same job on it.
SPARE = {
    Keyboard: {"click", "point", "swipe"},
    Gamepad: {"click", "point", "swipe", "slot", "weapon", "leave"},
    Fingers: {"next", "previous", "swipe", "weapon", "leave"},
}
# Those of Paddle that only some modes use.
MODES = {"across": ("free", "squash"), "tilt": ("free",), "move_2": ("two",)}


def fingerprint(world):
    world = world.copy()
    world.controls = type(world.controls)()
    return world.digest()


def every_action(hands, most=None):
    game, board = hands.app.play.definition, hands.world.start.map
    if isinstance(hands, Fingers):
        yield from hands.touch((480, 250))  # the first touch brings the controls
    for action in game.actions[:most]:
        unused = game.card.name == "paddle" and board not in MODES.get(action.name, [board])
        if not (unused or action in ON_REQUEST or action.name in {"order", *SPARE[type(hands)]}):
            for value in {Axis: (-1.0, 1.0), Button: (1.0,), Command: (2,)}.get(type(action), ()):
                yield from try_action(hands, action, value)


def try_action(hands, action, value):
    """It reaches the rules, is not refused, and makes a world that doing nothing does not."""
    play = hands.app.play
    game, wishes = play.definition, {action: value}
    situation, change = STAGES.get(play.game, {}).get(action.name, ("", None))
    world = begin(game, play.world.start, Options(start=situation))
    if change:
        change(world)
    world.events.clear()
    play.run.__init__(world, game.step)
    play.journal.entries.clear()
    idle = Run(world.copy(), game.step)

    def differs():
        while idle.world.tick < world.tick:
            idle.tick()
        return fingerprint(idle.world) != fingerprint(world)

    yield []
    play.draw(0)  # a finger aims at what it sees
    if action.name == "click":
        wishes[actions_of(hands)["aim"]] = world.hero.x + 240, world.hero.y - 140
    loops = len(hands.app.mixer._loops)
    yield hands.hold(wishes)
    worked = len(hands.app.mixer._loops) > loops if action.name == "horn" else differs()
    yield hands.hold({})
    if action.name == "radio":
        if isinstance(hands, Keyboard):
            yield [Typed("tanks, follow me")]
        yield from hands.pick(hands.app.gui._rects[0])  # the first of the orders on offer
        yield []
        worked = world.radio.order.understood
    assert worked or differs(), f"{action.name} did nothing"
    assert not [entry for entry in play.journal.entries if isinstance(entry.event, Refused)]
    sent = [tuple(intent) for _tick, intents in play.run.tape() for intent in intents]
    on_the_picture = isinstance(hands, Fingers) and play.game in ("paddle", "bricks", "frog")
    assert (action.name, value) in sent or on_the_picture, f"{action.name} is not in {sent}"
