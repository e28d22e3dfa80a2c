"""The third-party parts of the page: fetched by name, checked against a hash, and cached."""

import getpass
import platform
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlretrieve

from web.build.tools import BuildError, cached, call, digest, say

PYODIDE, NUMPY, PYGAME = "314.0.8", "2.6.0", "2.5.9"
SDL, SDL_TTF, FREETYPE = "2.26.5", "2.20.1", "2.12.1"
HASHES = {
    "pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "numpy": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "pygame-ce": "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
    "axe-core": "e371a5d1ea99627ab4c1a55c4bcea983e309887f5e86d91472c28a56c84f4d5c",
    "three": "6a831e501974e52888e996ef7f02dd6e4d964e469717f3171249a14049d8b8d9",
}
# The workshop's editor with all that it needs, the plots, and the tool that joins their modules.
NPM = {
    "@codemirror/autocomplete": (
        "6.20.4",
        "40b9657b137284426bcd829cdee7dc78a748337de997a12b10b5c725f67aa0d0",
    ),
    "@codemirror/commands": (
        "6.11.2",
        "0855ce82cd6ee087588705c11bded0d63ee205d23c9cd85167d4c3d1c953cc49",
    ),
    "@codemirror/lang-python": (
        "6.2.1",
        "022a075ece066c3015dce4fbddd4d8b6f597679e756d50e697ec16cd3e5b59ca",
    ),
    "@codemirror/language": (
        "6.13.2",
        "80b6e5edf8329a369483d4f9b1293144b89077599edafd59d30e7606e965636a",
    ),
    "@codemirror/lint": (
        "6.9.8",
        "637290fb6a6633a1a08f44c721afb75e0387d86c9b7c42d723a00a974811aae8",
    ),
    "@codemirror/merge": (
        "6.13.0",
        "84a5796ff2da07de88761f2ce98c1d8877a2d43fe2dd6bac1c971871c803a1ad",
    ),
    "@codemirror/search": (
        "6.7.3",
        "c11a2d5b9005e33f018db946bfe16d54c829ae08d1547d7af831e8990c7c55da",
    ),
    "@codemirror/state": (
        "6.7.6",
        "91d75acc955ceeaf86af9396c11cda7694fe6222aac8427fa033d89eff5ac839",
    ),
    "@codemirror/streamparser": (
        "6.0.0",
        "b4888c5ab40350e7a1747d765948a8fa45cfd127c479dd4cdef8097046efe14a",
    ),
    "@codemirror/view": (
        "6.45.0",
        "a390d0f5ddba24a499f21606cd2cc8e6d38c9cbac2c5a1b9448cbdbb2c5d72bb",
    ),
    "@lezer/common": (
        "1.5.7",
        "86538f2eddc95599553ee04b6d61eb757a144d35f97a981c945e71ba02befe2f",
    ),
    "@lezer/highlight": (
        "1.2.5",
        "e349eec1ff4382439c1e6286ae937e0203a8349c5192e2e133863391775ac7ff",
    ),
    "@lezer/lr": (
        "1.4.15",
        "c59eeaa3f4a039e8f4c9eb5eb344fdedad0e8875c9c7e86a4011c227b49f0eb3",
    ),
    "@lezer/python": (
        "1.1.22",
        "9af430f8b7eccdb2ecaa7732004dacce8caed2d7a9b7f6e143830f3739237e7d",
    ),
    "@marijn/find-cluster-break": (
        "1.0.4",
        "5d12b770b64d46632c84fcd18e1d4c09f195ed0f5dbc71f94a41f0af333eaeae",
    ),
    "crelt": (
        "1.0.7",
        "3542299c0278fdc26aceb2b13d31bffbcb89d7367706bbc457130e3fd103c03e",
    ),
    "esbuild-wasm": (
        "0.28.2",
        "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
    ),
    "style-mod": (
        "4.1.5",
        "c4a44844213a141da55c51a2f81d701acdb9944465328b4a2a6b9626c6d9fc39",
    ),
    "uplot": (
        "1.6.32",
        "4b8a8191e425658e3ea8c8c1314b0fc679c861ee3a1af2b20c7b16ba50b5133d",
    ),
    "w3c-keyname": (
        "2.2.8",
        "05d21484026d1f2dd842c843181e391e66d60f1d5dff292d562c3f40302dab36",
    ),
}
HASHES |= {name: expected for name, (_version, expected) in NPM.items()}
MAKERS = (
    f"https://github.com/libsdl-org/SDL/releases/download/release-{SDL}/SDL2-{SDL}.tar.gz",
    "https://github.com/libsdl-org/SDL_ttf/releases/download/"
    f"release-{SDL_TTF}/SDL2_ttf-{SDL_TTF}.tar.gz",
    f"https://download.savannah.gnu.org/releases/freetype/freetype-{FREETYPE}.tar.xz",
)


def npm_package(name: str, version: str) -> Path:
    def fetch(folder: Path) -> None:
        remedy = "It comes with Node.js; on Debian, run: apt install npm"
        call("npm", "pack", "--silent", f"{name}@{version}", folder=folder, remedy=remedy)

    return _unpacked(name, version, fetch) / "package"


def pinned(name: str) -> Path:
    return npm_package(name, NPM[name][0])


def pyodide() -> Path:
    return npm_package("pyodide", PYODIDE)


def numpy() -> Path:
    return _from_pypi("numpy", NUMPY, "--platform=pyemscripten_2026_0_wasm32", "--only-binary")


def pygame() -> Path:
    return _from_pypi("pygame-ce", PYGAME, "--no-binary") / f"pygame_ce-{PYGAME}"


def c_libraries(check: Callable[[Path], None]) -> Path:
    """The sources of SDL, SDL_ttf and FreeType, kept only if `check` accepts them.

    Debian repacks its archives, so their hashes differ from the makers': the files are checked.
    """

    def make(folder: Path) -> None:
        say("Downloading SDL, SDL_ttf and FreeType")
        with TemporaryDirectory() as scratch:
            fetch = _from_debian if _on_debian_12() else _from_makers
            for archive in fetch(Path(scratch)):
                shutil.unpack_archive(archive, folder, filter="data")
        check(folder)

    return cached(f"c-libraries-{SDL}-{SDL_TTF}-{FREETYPE}", make)


def _from_pypi(name: str, version: str, *flags: str) -> Path:
    # pip would start a native build just to read a source archive's metadata.
    command = (sys.executable, "-m", "unearth", f"{name}=={version}", *flags, "--download")
    return _unpacked(name, version, lambda folder: call(*command, folder))


def _unpacked(name: str, version: str, fetch: Callable[[Path], object]) -> Path:
    def make(folder: Path) -> None:
        say(f"Downloading {name} {version}")
        with TemporaryDirectory() as scratch:
            fetch(Path(scratch))
            (archive,) = Path(scratch).iterdir()
            if digest(archive.read_bytes()) != HASHES[name]:
                raise BuildError(f"{archive.name} is not the file expected: its hash differs.")
            shutil.unpack_archive(archive, folder, "zip" if archive.suffix == ".whl" else "gztar")

    return cached(f"{name.replace('/', '-')}-{version}", make)


def _on_debian_12() -> bool:
    return sys.platform == "linux" and (
        platform.freedesktop_os_release().get("VERSION_CODENAME") == "bookworm"
    )


def _from_debian(folder: Path) -> list[Path]:
    """Uses this computer's own mirrors, with a private apt state, so it needs no root."""
    line = "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)"
    mirrors = call("apt-get", "indextargets", "--no-release-info", "--format", line).splitlines()
    wanted = sorted({mirror for mirror in mirrors if mirror.endswith(" bookworm main")})
    (folder / "sources.list").write_text("\n".join(wanted))
    (folder / "lists/partial").mkdir(parents=True)
    settings = {
        "Dir::Etc::sourcelist": folder / "sources.list",
        "Dir::Etc::sourceparts": "-",
        "Dir::State::lists": folder / "lists",
        "Dir::Cache": folder,
        "APT::Sandbox::User": getpass.getuser(),
    }
    apt = ("apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items()))
    call(*apt, "update")
    call(*apt, "source", "--download-only", "libsdl2", "libsdl2-ttf", "freetype", folder=folder)
    return list(folder.glob("*.orig.tar.?z"))


def _from_makers(folder: Path) -> list[Path]:
    try:
        return [Path(urlretrieve(url, folder / url.rpartition("/")[2])[0]) for url in MAKERS]
    except OSError as error:
        raise BuildError(f"SDL or FreeType could not be downloaded: {error}") from error
