import sys

from web.build.command import run

run(sys.argv[1:])
