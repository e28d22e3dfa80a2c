"""What the inspector shows: live values, and the map in memory."""

from game.engine.clock import DT
from game.engine.watch import Memory, Reading, Watch
from game.games.platformer import ROUTE_NAMES, sounds
from game.games.platformer.rules import actions, creatures, digging
from game.games.platformer.rules.cells import CELL_NAMES, GROUND_ROW, LAST_ROW, place_of, read
from game.games.platformer.rules.items import ITEM_NAMES, WEAPONS
from game.games.platformer.rules.state import SUPPLY_NAMES, Condition, Hero, Platformer
from game.games.platformer.view.tile_art import COLOURS
from game.locale import N_, Phrase

COLUMNS, ROWS = 25, 14
LEGEND = {cell.number: (name, COLOURS[cell]) for cell, name in CELL_NAMES.items()}
DYING = {
    Condition.FALLING: N_("lost in a hole"),
    Condition.BURNING: N_("burning"),
    Condition.SKELETON: N_("dancing"),
    Condition.KNOCKED_OUT: N_("knocked out"),
}


def hero_state(hero: Hero) -> Phrase:
    if hero.condition in DYING:
        return DYING[hero.condition]
    if hero.driving:
        return N_("driving")
    if not hero.grounded:
        return N_("rising") if hero.vy < 0 else N_("falling")
    if hero.crouched:
        return N_("crouching")
    return N_("walking") if hero.vx else N_("standing")


def watch(world: Platformer) -> Watch:
    hero, controls, weapon = world.hero, world.controls, WEAPONS.get(world.hero.held)
    monsters = [creature for creature in creatures.awake(world) if creature.hostile]
    nearest = min(monsters, key=lambda monster: abs(monster.x - hero.x), default=None)
    buttons = actions.JUMP, actions.CROUCH, actions.USE
    return {
        N_("Hero"): [
            Reading(N_("State"), hero_state(hero)),
            Reading(N_("Position x"), float(hero.x), "px"),
            Reading(N_("Position y"), float(hero.y), "px"),
            Reading(N_("Speed x"), float(hero.vx), "px/s"),
            Reading(N_("Speed y"), float(hero.vy), "px/s"),
            Reading(N_("Cell"), _cell(place_of(hero.x, hero.y - 1))),
        ],
        N_("This run"): [
            Reading(N_("Furthest block"), world.score),
            Reading(N_("Lives"), world.lives),
            Reading(N_("Time"), world.played * DT, "s"),
            Reading(N_("Checkpoint"), _cell(world.checkpoint)),
            Reading(N_("Falls"), world.falls),
        ],
        N_("Combat"): [
            Reading(N_("Health points"), hero.health),
            Reading(N_("Nearest monster"), nearest.species.name if nearest else "–"),
            Reading(N_("Its health points"), nearest.health if nearest else "–"),
            Reading(N_("Its next blow"), nearest.blow_in * DT if nearest else 0.0, "s"),
            Reading(N_("Shots in flight"), len(world.shots)),
        ],
        N_("Weapons"): [
            Reading(N_("In hand"), ITEM_NAMES[hero.held]),
            Reading(N_("Damage per hit"), weapon.damage if weapon else "–"),
            Reading(N_("Ready in"), hero.cooldown * DT, "s"),
            *(Reading(ITEM_NAMES[item], left) for item, left in world.uses.items()),
        ],
        N_("Bag"): [Reading(SUPPLY_NAMES[supply], count) for supply, count in world.bag.items()],
        N_("The map"): [
            Reading(N_("Seed"), world.start.seed),
            Reading(N_("Route taken"), ROUTE_NAMES[world.route]),
            Reading(N_("Chunks made"), world.chunks),
            Reading(N_("Cells made"), world.columns * (LAST_ROW + 1)),
            Reading(N_("Columns changed"), len(world.changed)),
            Reading(N_("Creatures"), len(world.creatures)),
        ],
        N_("Sound"): [
            Reading(N_("Tune"), sounds.tune(world)[1]),
            Reading(N_("Beats per minute"), sounds.TEMPO),
        ],
        N_("Inputs"): [
            Reading(actions.WALK.label, controls.axis(actions.WALK)),
            *(Reading(button.label, controls.held(button)) for button in buttons),
            Reading(N_("Cell under the mouse"), _cell(digging.pointed(world))),
        ],
    }


def _cell(place: tuple[int, int] | None) -> str:
    return f"{place[0]} ; {place[1]}" if place else "–"


def memory(world: Platformer) -> Memory:
    """The cells that the camera shows when it is not zoomed in."""
    column, row = place_of(world.hero.x, world.hero.y - 1)
    left = max(0, column - 8)
    top = min(max(0, row + 1 - GROUND_ROW), row - 7, LAST_ROW + 1 - ROWS)
    columns = [world.column(left + across) for across in range(COLUMNS)]
    rows = [[read(cells, top + down).number for cells in columns] for down in range(ROWS)]
    return Memory(left, top, rows, LEGEND, (column, row))
