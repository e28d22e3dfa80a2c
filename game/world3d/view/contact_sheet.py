"""Draws models side by side, to see them all at a glance."""

import argparse
from collections.abc import Mapping

import pygame
from pygame import Surface

from game.engine.governor import BEST
from game.render.surfaces import SIZE, opaque
from game.render.text import write
from game.render.three.instances import place
from game.render.three.kit import box
from game.render.three.mesh import Paint
from game.render.three.quality import QUALITIES
from game.render.three.renderer import Renderer
from game.render.three.stage import Stage
from game.ui.theme import HUD_SMALL
from game.world3d.rules.car import Car
from game.world3d.view.atmosphere import look
from game.world3d.view.cameras import orbit
from game.world3d.view.coachwork import Coachwork
from game.world3d.view.fleet import Fleet, Puppet
from game.world3d.view.models import CarModel
from game.world3d.view.rigs import Rigs

CELL = (320, 180)
ACROSS = 2  # models in a row
SHOTS = ((-2.45, 2.6), (-1.571, 0.9), (-0.5, 3.0))  # the camera's heading and height
STUDIO = QUALITIES[BEST]._replace(detail=10)


def contact_sheet(works: Mapping[str, Coachwork]) -> Surface:
    """Each vehicle from the front, the side and the rear, with the triangles of each level."""
    stage, picture, rigs = Stage(), opaque(SIZE), Rigs()
    floor = place(stage.add(box(400, 1, 400, Paint("#aeb6c4")).moved(y=-1)))
    models = {name: CarModel(stage, work) for name, work in works.items()}
    renderer, (light, _sky) = Renderer(stage), look("sun", "sun", 1)
    width = len(SHOTS) * CELL[0]
    page = opaque((ACROSS * width, -(-len(works) // ACROSS) * CELL[1]))
    for number, (name, model) in enumerate(models.items()):
        left, top = number % ACROSS * width, number // ACROSS * CELL[1]
        for column, (heading, height) in enumerate(SHOTS):
            car = Car(x=0, z=0, heading=1.9 - heading)
            Fleet(Puppet(model)).show(rigs, [car], 0, 0, on_show=column == 0)
            size = max(1, model.height / 2.3)
            camera = orbit((0, 0.45 * model.height, 0), 1.9, 11.5 * size, height * size, 20)
            renderer.draw(picture, camera, [floor, *rigs.instances()], STUDIO, light)
            page.blit(pygame.transform.smoothscale(picture, CELL), (left + column * CELL[0], top))
        counts = " / ".join(str(len(mesh.faces)) for mesh in model.work.levels())
        write(page, f"{name}  {counts}", (left + 6, top + 2), HUD_SMALL)
    return page


def main(works: Mapping[str, Coachwork]) -> None:
    parser = argparse.ArgumentParser(description="Draws every vehicle on one sheet.")
    parser.add_argument("file", help="the picture to write, such as cars.png")
    pygame.image.save(contact_sheet(works), parser.parse_args().file)
