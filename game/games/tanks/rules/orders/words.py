"""Every word that the radio knows, in French and in English, with no accents or capitals."""

from enum import StrEnum, auto
from typing import NamedTuple

ALLIES = ("Bravo", "Charlie", "Delta")
ENEMIES = ("Faucon", "Loup", "Ours", "Requin")
COLOURS = ("blue", "orange", "violet", "green", "yellow", "pink")  # of the portals, in order


class Move(StrEnum):
    ATTACK = auto()
    FOLLOW = auto()
    HOLD = auto()
    RETREAT = auto()
    GO = auto()
    SCATTER = auto()
    LINE = auto()


class Sort(StrEnum):
    WHO = auto()
    GROUP = auto()  # who obeys or what to shoot at, depending on where it stands
    TARGET = auto()
    MOVE = auto()
    STOP = auto()  # it holds, unless it comes just before a word for firing
    FIRE = auto()
    CEASE = auto()
    AIM = auto()
    PLACE = auto()
    COLOUR = auto()
    NOT = auto()
    AND = auto()


class Word(NamedTuple):
    sort: Sort
    meaning: str = ""


SPELLINGS = {
    Word(Sort.WHO, "all"): "tous toutes tout equipe monde everyone everybody all team",
    Word(Sort.GROUP, "tank"): "tanks tank chars char blindes blinde armour",
    Word(Sort.GROUP, "soldier"): (
        "soldats soldat troupes troupe infanterie paras para parachutistes "
        "soldiers soldier troops infantry paratroopers"
    ),
    **{Word(Sort.WHO, name): name.lower() for name in ALLIES},
    **{Word(Sort.TARGET, name): name.lower() for name in ENEMIES},
    Word(Sort.TARGET, "boat"): "bateaux bateau navires patrouilleurs boats boat ships",
    Word(Sort.TARGET, "submarine"): "sous-marins sous-marin marins marin submarines submarine subs",
    Word(Sort.MOVE, Move.ATTACK): (
        "attaquez attaque attaquer attaquons chargez charge foncez fonce assaut detruisez detruis "
        "detruire attack assault destroy"
    ),
    Word(Sort.MOVE, Move.FOLLOW): (
        "suivez suis suivre venez viens rejoignez rejoins escortez escorte couvrez couvre "
        "follow come join escort cover"
    ),
    Word(Sort.MOVE, Move.HOLD): (
        "restez reste rester defendez defends gardez garde attendez attends stay defend guard wait"
    ),
    Word(Sort.STOP, Move.HOLD): "stop stoppez halte arretez arrete halt hold",
    Word(Sort.MOVE, Move.RETREAT): (
        "reculez recule repli repliez replie retraite rentrez rentre base "
        "retreat back withdraw home"
    ),
    Word(Sort.MOVE, Move.GO): (
        "allez alle va vas aller allons avancez avance avant partez pars direction bougez bouge "
        "go move advance head forward"
    ),
    Word(Sort.MOVE, Move.SCATTER): "dispersez disperse dispersion ecartez ecarte scatter spread",
    Word(Sort.MOVE, Move.LINE): "ligne alignez aligne formation line",
    Word(Sort.CEASE): "cessez cesse cessez-le-feu cease ceasefire",
    Word(Sort.FIRE): "feu tirez tire tirer tir tirs volonte fire firing shoot shooting",
    Word(Sort.AIM): "visez vise ciblez cible sur aim target focus",
    Word(Sort.PLACE, "village"): "village centre center middle",
    Word(Sort.PLACE, "lake"): "lac lake",
    Word(Sort.PLACE, "camp"): "camp",
    Word(Sort.PLACE, "airfield"): "aerodrome aeroport airfield airport",
    Word(Sort.PLACE, "enemy"): "ennemi ennemie ennemis enemy enemies",
    Word(Sort.PLACE, "north"): "nord north",
    Word(Sort.PLACE, "south"): "sud south",
    Word(Sort.PLACE, "east"): "est east",
    Word(Sort.PLACE, "west"): "ouest west",
    Word(Sort.PLACE, "flak"): "dca flak anti-aircraft",
    Word(Sort.PLACE, "hamlet"): "hameau hamlet",
    Word(Sort.PLACE, "farm"): "ferme farm",
    Word(Sort.PLACE, "portal"): "portail portal",
    Word(Sort.PLACE, "here"): "ici here",
    Word(Sort.PLACE, "me"): "moi me",
    Word(Sort.COLOUR, "blue"): "bleu blue",
    Word(Sort.COLOUR, "orange"): "orange",
    Word(Sort.COLOUR, "violet"): "violet purple",
    Word(Sort.COLOUR, "green"): "vert green",
    Word(Sort.COLOUR, "yellow"): "jaune yellow",
    Word(Sort.COLOUR, "pink"): "rose pink",
    Word(Sort.NOT, "next"): "ne n not no don dont never",
    Word(Sort.NOT, "last"): "pas plus jamais",  # these come after their verb
    Word(Sort.AND): "et puis mais and then but",
}
WORDS = {spelling: word for word, spellings in SPELLINGS.items() for spelling in spellings.split()}

# Everyday words that must not be mistaken for a misspelt order.
FILLERS = (
    "vous avec dans vers pour nous sous leur leurs votre notre cette vite bien tres plait fait "
    "faire contre rouge rouges with your them that this from what will have like make take there "
    "were where please some fine good well best told fall"
)
