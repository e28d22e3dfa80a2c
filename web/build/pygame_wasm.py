"""Compiles pygame-ce, SDL, SDL_ttf and FreeType into one WebAssembly library for Pyodide.

No registry has such a wheel. Zig's clang does the work, with Zig's musl headers standing in for
Emscripten's, and SDL is built as if for an unknown system, so it needs no JavaScript.
"""

import os
import re
import shutil
import sysconfig
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ziglang

from web.build import downloads
from web.build.tools import WEB, BuildError, Files, cached, call, digest, say, write_tree

ZIG = Path(ziglang.__file__).parent
MUSL = ZIG / "lib/libc/include/riscv32-linux-musl"  # 32 bits, with 64-bit time, like Emscripten
SDL, TTF = f"SDL2-{downloads.SDL}", f"SDL2_ttf-{downloads.SDL_TTF}"
FREETYPE = f"freetype-{downloads.FREETYPE}"
C_FILES_DIGEST = "04431abcda38020d9c10b4257d39f092a250e5a5b4e9b9395a3856ded1e2dfee"

MODULES = """base bufferproxy color constants display draw event font image joystick key mask math
    mouse pixelarray pixelcopy rect rwobject surface surflock system time transform window"""
HELPERS = """alphablit bitmask pgcompat_rect rotozoom scale2x surface_fill simd_blitters_avx2
    simd_blitters_sse2 simd_surface_fill_avx2 simd_surface_fill_sse2 simd_transform_avx2
    simd_transform_sse2"""
PYTHON_FILES = """_data_classes.py _debug.py _sprite.py colordict.py cursors.py locals.py pkgdata.py
    sprite.py surfarray.py sysfont.py typing.py version.py"""
SDL_FOLDERS = """. atomic audio audio/dummy cpuinfo events file filesystem/dummy haptic haptic/dummy
    hidapi joystick joystick/dummy loadso/dummy locale locale/dummy misc misc/dummy power render
    render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
    video/dummy video/yuv2rgb"""
FREETYPE_FILES = """base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsystem psnames/psnames raster/raster sfnt/sfnt smooth/smooth
    truetype/truetype"""
FREETYPE_MODULES = {
    "tt_driver_class": "FT_Driver_ClassRec",
    "sfnt_module_class": "FT_Module_Class",
    "psnames_module_class": "FT_Module_Class",
    "ft_smooth_renderer_class": "FT_Renderer_Class",
    "ft_raster1_renderer_class": "FT_Renderer_Class",
}
LIBC_HAS = """
    CTYPE_H FLOAT_H INTTYPES_H LIMITS_H MATH_H STDIO_H STDLIB_H STRING_H ABS ACOS ASIN ATAN
    ATAN2 CALLOC CEIL CLOCK_GETTIME COPYSIGN COS EXP FABS FLOOR FMOD FREE GETENV LOG LOG10 MALLOC
    MEMCMP MEMCPY MEMMOVE MEMSET M_PI NANOSLEEP POW QSORT REALLOC SCALBN SETENV SIN SQRT STRCHR
    STRCMP STRLEN STRNCMP STRTOD STRTOL TAN VSNPRINTF VSSCANF"""
COMPILE = """clang --target=wasm32-unknown-emscripten -O3 -fPIC -w -nostdinc -fvisibility=hidden
    -msimd128 -mbulk-memory -mnontrapping-fptoint -mexception-handling -mllvm -wasm-enable-sjlj
    -U__EMSCRIPTEN__ -U__unix__ -U__unix -Uunix -DNDEBUG -DDECLSPEC= -DSDL_dynapi_h_
    -DSDL_DYNAMIC_API=0 -DSCALE_MMX_UNSUPPORTED -DPG_VERSION_TAG=""
    -DFT_CONFIG_MODULES_H="our_modules.h" -DFT_CONFIG_OPTIONS_H="our_options.h" """
# Each pygame module defines the same table of slots, hence the multiple definitions.
LINK = """wasm-ld -shared --experimental-pic --import-memory --no-export-dynamic --strip-all
    --unresolved-symbols=import-dynamic --allow-multiple-definition
    --export-if-defined=__wasm_call_ctors --export-if-defined=__wasm_apply_data_relocs"""


def c_libraries() -> Path:
    return downloads.c_libraries(_check)


def package() -> Files:
    """The `pygame` package for the page."""
    recipe = digest(Path(__file__).read_bytes(), downloads.PYODIDE.encode())[:12]
    library = cached(f"pygame-wasm-{downloads.PYGAME}-{recipe}", _compile) / "_pygame.so"
    sources = downloads.pygame() / "src_py"
    # That block serves pygame's own all-in-one build, which needs SDL_mixer and SDL_image.
    start = (sources / "__init__.py").read_text(encoding="utf-8")
    start = start.replace('if sys.platform in ("wasi", "emscripten"):', "if False:")
    finder = (WEB / "pygame_finder.py.in").read_text().replace("MODULES", repr(MODULES.split()))
    return {
        "pygame/_pygame.so": library.read_bytes(),
        "pygame/__init__.py": (finder + start).encode(),
        **{f"pygame/{name}": (sources / name).read_bytes() for name in PYTHON_FILES.split()},
    }


def _library_files(root: Path) -> list[Path]:
    folders = (root / SDL / "src" / folder for folder in SDL_FOLDERS.split())
    return [
        *(file for folder in folders for file in sorted(folder.glob("*.c"), key=str)),
        *(root / FREETYPE / f"src/{name}.c" for name in FREETYPE_FILES.split()),
        root / TTF / "SDL_ttf.c",
    ]


def _check(root: Path) -> None:
    found = digest(*(file.read_bytes() for file in _library_files(root)))
    if found != C_FILES_DIGEST:
        raise BuildError(f"The sources of SDL or FreeType are not those expected ({found}).")


def _compile(output: Path) -> None:
    root, pygame = c_libraries(), downloads.pygame() / "src_c"
    files = _library_files(root) + [pygame / f"{n}.c" for n in f"{MODULES} {HELPERS}".split()]
    version = zip(("MAJOR", "MINOR", "PATCH"), downloads.PYGAME.split("."), strict=True)
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = Path(scratch, "include")
        _write_headers(headers, root)
        flags = [
            *COMPILE.split(),
            *(f"-DPG_{part}_VERSION={number}" for part, number in version),
            *(f"-I{p}" for p in (headers, root / FREETYPE / "include", root / TTF)),
            *(f"-isystem{p}" for p in (ZIG / "lib/include", MUSL, MUSL.with_name("generic-musl"))),
        ]

        def compile_file(number: int, file: Path) -> Path:
            if number % 25 == 0:
                say(f"Compiling pygame for the browser: {number}/{len(files)}")
            own = f"-I{pygame}/include" if file.parent == pygame else "-DFT2_BUILD_LIBRARY"
            target = Path(scratch, f"{number}.o")
            call(ZIG / "zig", *flags, own, "-c", file, "-o", target)
            return target

        objects = list(pool.map(compile_file, range(len(files)), files))
        exports = (f"--export=PyInit_{name}" for name in MODULES.split())
        call(ZIG / "zig", *LINK.split(), *exports, *objects, "-o", output / "_pygame.so")


def _write_headers(folder: Path, root: Path) -> None:
    python = Path(sysconfig.get_paths()["include"])
    if not (python / "Python.h").exists():
        raise BuildError("Python's C headers are missing. On Debian, install python3.14-dev.")
    shutil.copytree(python, folder)
    shutil.copytree(root / SDL / "include", folder, dirs_exist_ok=True)

    sdl = dict.fromkeys((f"HAVE_{name}" for name in LIBC_HAS.split()), 1)
    sdl |= {"SDL_POWER_DISABLED": 1, "SDL_LOCALE_DUMMY": 1, "SDL_MISC_DUMMY": 1}
    minimal = (folder / "SDL_config_minimal.h").read_text()
    minimal = minimal.replace("SDL_TIMERS_DISABLED", "SDL_TIMER_UNIX")
    minimal = minimal.replace("SDL_JOYSTICK_DISABLED", "SDL_JOYSTICK_DUMMY")
    options = (root / FREETYPE / "include/freetype/config/ftoption.h").read_text()
    types = (MUSL / "bits/alltypes.h").read_text()
    texts = {
        "pyconfig.h": _defines({"_GNU_SOURCE": 1} | _pyodide_configuration()),
        "SDL_config.h": _defines(sdl | {"SDL_BYTEORDER": 1234}) + minimal,
        "bits/alltypes.h": types.replace("#define _Addr int", "#define _Addr long"),
        "our_modules.h": "".join(f"FT_USE_MODULE({k}, {n})\n" for n, k in FREETYPE_MODULES.items()),
        "our_options.h": re.sub(
            r"#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|SVG|MAC_FONTS)\b", "//", options
        ),
    }
    write_tree(folder, {name: text.encode() for name, text in texts.items()})


def _pyodide_configuration() -> dict[str, int]:
    """What Pyodide's own pyconfig.h said, as recorded in its standard library."""
    names: dict[str, Any] = {}
    with zipfile.ZipFile(downloads.pyodide() / "python_stdlib.zip") as library:
        exec(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), names)
    return {
        name: value
        for name, value in names["build_time_vars"].items()
        if isinstance(value, int) and value
        if name.startswith(("HAVE", "SIZEOF", "ALIGNOF", "DOUBLE", "WITH", "STDC", "PY_"))
    }


def _defines(values: dict[str, int]) -> str:
    return "".join(f"#define {name} {value}\n" for name, value in values.items())
