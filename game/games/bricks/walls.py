"""The walls of Bricks, drawn with letters. A row is 12 bricks long.

.  nothing        r o y g b p  a brick of that colour       2 3  takes that many hits
#  never breaks   *  blows up its neighbours                f j  cut from fish, or from a jigsaw
"""

from functools import cache

from game.locale import N_

type Cell = tuple[int, int]  # column and row

STEEL, BOMB = "#", "*"

WALLS = [
    (N_("The beach"), """
        ............
        ............
        .rrrrrrrrrr.
        .yyyyyyyyyy.
        .gggggggggg.
    """),
    (N_("The shoal"), """
        ............
        .ffffffffff.
        .ff*ffff*ff.
        .ffffffffff.
        .ffffffffff.
        .ffff**ffff.
        .ffffffffff.
    """),
    (N_("The jellyfish"), """
        ....pppp....
        ...pppppp...
        ..pp*pp*pp..
        ..pppppppp..
        ..22222222..
        ..b..bb..b..
        ...b.bb.b...
        ..b..bb..b..
    """),
    (N_("The sandcastle"), """
        .....r......
        .2.2.22.2.2.
        .yyy.yy.yyy.
        .y*y.yy.y*y.
        .yyyooooyyy.
        .yyyo**oyyy.
        .222o..o222.
    """),
    (N_("The jigsaw"), """
        ............
        ..jjjjjjjj..
        .jjj*jj*jjj.
        jjjjjjjjjjjj
        jj*jjjjjj*jj
        .jjjjjjjjjj.
        ..jjj33jjj..
    """),
    (N_("The minefield"), """
        g2g2g22g2g2g
        .*.*.**.*.*.
        bbbbbbbbbbbb
        ..*..22..*..
        gggg.**.gggg
        ............
        .#...##...#.
    """),
    (N_("The big fish"), """
        ....rr......
        ..oooooo...r
        .o*oo2ooo.rr
        ooooo2o*oorr
        .yyyy2yyy.rr
        ..yyyyyy...r
        ....rr......
    """),
    (N_("The treasure chest"), """
        ............
        ..22222222..
        .2oooooooo2.
        .#222**222#.
        .#yyy33yyy#.
        .#y*yyyy*y#.
        .#yyyyyyyy#.
        ..22222222..
    """),
    (N_("The great migration"), """
        ffffffffffff
        f*fff33fff*f
        ffff*ff*ffff
        ffffffffffff
        ff*ffffff*ff
        ffffffffffff
        2#22.22.22#2
    """),
    (N_("The kraken"), """
        ...222222...
        ..2rrrrrr2..
        ..r3*rr*3r..
        ..r33rr33r..
        p.rrr**rrr.p
        p.p2p22p2p.p
        ppp.p..p.ppp
        ...pp..pp...
        .#........#.
    """),
]  # fmt: skip


@cache
def letters(wall: int) -> dict[Cell, str]:
    """The letter of each brick of a wall, which are numbered from 1."""
    rows = WALLS[wall - 1][1].split()
    return {
        (column, row): letter
        for row, line in enumerate(rows)
        for column, letter in enumerate(line)
        if letter != "."
    }
