"""The inputs of `limits`.

Each maker writes an input of the given size into the current folder, and returns Segue's arguments.
Large files are sparse, or only claim their size in a header.
"""

import base64
import json
import os
import random
import struct
import subprocess
import zipfile
from pathlib import Path

CHECK = ["check", "show.toml"]
RENDER = ["render", "show.toml", "--size", "64x36", "-o", "out.png"]
BOX = "[[object]]\nname = 'box'\nmesh = { shape = 'box' }\nmaterial = 'unlit'\n"
CUE = "[[cue]]\nscene = 'box.toml'\n"
SOUND = "[[sound]]\nfile = 'sound.wav'\n"
MANIFEST = "format = 1\nshow = 'show.toml'\n"


def write(name: str, text: str) -> None:
    Path(name).write_text(text, encoding="utf-8")


def show(text: str, command: list[str] = CHECK) -> list[str]:
    write("box.toml", BOX)
    write("show.toml", text)
    return command


def picture(texture: str, command: list[str] = CHECK) -> list[str]:
    return show(f"post = {{ use = 'image', map = {texture} }}\n", command)


def repeat(template: str, count: int) -> str:
    """`#` stands for 0, 1, 2 and so on."""
    return "".join(template.replace("#", str(index)) for index in range(count))


def words(characters: int) -> str:
    sentence = "Twice a day the sea goes out. "
    return (sentence * (characters // len(sentence) + 1))[:characters]


def ffmpeg(source: str, options: str) -> None:
    command = f"ffmpeg -nostdin -v error -f lavfi -i {source} {options}"
    subprocess.run(command.split(), check=True)


# Cues and signals


def links(count: int) -> list[str]:
    write("menu.toml", repeat("[[object]]\nname = 'o#'\nmesh = { shape = 'box' }\n", count))
    menu = "[[cue]]\nscene = 'menu.toml'\n"
    return show(menu + repeat("[[cue.link]]\nobject = 'o#'\nto = 'box'\n", count) + CUE)


def linked_cues(count: int) -> list[str]:
    return show(repeat(CUE + "name = 'c#'\nlink = [{ key = 'a', to = 'c0' }]\n", count))


def route(stops: int) -> list[str]:
    names = ",".join(f"c{stop % 2}" for stop in range(stops))
    last_stop = ["--route", names, "--at", str(stops - 1)]
    return show(repeat(CUE + "name = 'c#'\nhold = 1\n", 2), RENDER + last_stop)


def cameras(count: int) -> list[str]:
    write("hall.toml", repeat("cameras.c#.position = [#, 1, 5]\n", count) + BOX)
    return show(repeat("[[cue]]\nscene = 'hall.toml'\ncamera = 'c#'\n", count))


def includes(count: int) -> list[str]:
    """Each show includes the next."""
    for index in range(1, count):
        write(f"{index}.toml", f"include = '{index + 1}.toml'\nsignals.s{index} = 1\n")
    write(f"{count}.toml", CUE)
    return show("include = '1.toml'\n")


def overlays(count: int) -> list[str]:
    return show(CUE + repeat("[[overlay]]\nuse = 'caption'\ntext = 'Line #'\n", count))


def signals(count: int) -> list[str]:
    declared = repeat("signals.s# = { keys = [[0, 0], [9, 1]], release = 1 }\n", count)
    follower = "[[object]]\nmesh = { shape = 'box' }\nscale = { signal = 's#' }\n"
    return show(declared + repeat(follower, count), RENDER + ["--at", "5"])


def keys(count: int) -> list[str]:
    track = f"signals.s = {{ smooth = true, release = 1, keys = [{repeat('[#, #],', count)}] }}\n"
    return show(track + BOX + "rotation = { signal = 's' }\n", RENDER + ["--at", str(count)])


def set_options(count: int) -> list[str]:
    options = [f"--set=s{index}=2" for index in range(count)]
    return show(repeat("signals.s# = 1\n", count), CHECK + options)


def set_characters(count: int) -> list[str]:
    caption = "signals.line = 'a'\npost = { use = 'caption', text = { signal = 'line' } }\n"
    return show(caption, CHECK + ["--set", f"line={words(count)}"])


def cue_variants(count: int) -> list[str]:
    write("card.toml", "post = { use = 'caption', text = { signal = 'guest' } }\n")
    return show(repeat("[[cue]]\nscene = 'card.toml'\nset.guest = 'Guest #'\n", count))


# Sound


def wav(seconds: int, rate: int = 48_000) -> None:
    """Mono: a second of noise, and then silence."""
    size = 2 * rate * seconds
    header = struct.pack("<4sI4s", b"RIFF", 36 + size, b"WAVE")
    header += struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 1, rate, 2 * rate, 2, 16)
    header += struct.pack("<4sI", b"data", size)
    Path("sound.wav").write_bytes(header + random.Random(0).randbytes(2 * rate))
    os.truncate("sound.wav", len(header) + size)


def sounds(count: int) -> list[str]:
    wav(10)
    placed = repeat(SOUND + "name = 's#'\nstart = -0.#\n", count)
    return show(placed, ["render", "show.toml", "-o", "mix.wav"])


def sound_seconds(seconds: int) -> list[str]:
    wav(seconds)
    return show("signals.bass.band = [40, 160]\n" + SOUND)


def sound_hours(hours: int) -> list[str]:
    wav(3_600 * hours, rate=8_000)
    return show(SOUND)


def sound_bytes(size: int) -> list[str]:
    wav(1)
    os.truncate("sound.wav", size)
    return show(SOUND)


def sample_rate(rate: int) -> list[str]:
    wav(10, rate)
    return show(SOUND, ["render", "show.toml", "-o", "mix.wav"])


def bands(count: int) -> list[str]:
    wav(60)
    return show(repeat("signals.s#.band = [40, 1#0]\n", count) + SOUND)


def mix_seconds(seconds: int) -> list[str]:
    wav(1)
    command = ["render", "show.toml", "--to", str(seconds), "-o", "mix.wav"]
    return show(SOUND + "loop = true\n", command)


# Models


def model(object_keys: str = "", **members: object) -> list[str]:
    """A triangle, with accessors 1 and 2 for a clip. `members` replace the file's own."""
    data = struct.pack("<17f", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0)
    uri = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    floats = {"bufferView": 0, "componentType": 5126}
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [
            floats | {"count": 3, "type": "VEC3"},
            floats | {"count": 2, "type": "SCALAR", "byteOffset": 36},
            floats | {"count": 2, "type": "VEC3", "byteOffset": 44},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data), "uri": uri}],
    }
    write("model.gltf", json.dumps(document | members))
    return show(f"[[object]]\nmesh = 'model.gltf'\nmaterial = 'unlit'\n{object_keys}", RENDER)


def clips(count: int) -> list[str]:
    clip = {
        "samplers": [{"input": 1, "output": 2}],
        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}],
    }
    played = repeat("{ clip = '#' },", count)
    return model(f"animation = [{played}]\n", animations=[clip] * count)


def nodes(count: int) -> list[str]:
    """Each is the child of the one before, and the scene moves them all."""
    chain = [{"name": f"n{index}", "children": [index + 1]} for index in range(count)]
    moved = repeat("nodes.n#.rotation = [0, 0, 1]\n", count)
    return model(moved, nodes=[*chain, {"mesh": 0}])


def variants(count: int) -> list[str]:
    extension = "KHR_materials_variants"
    mappings = [{"material": index, "variants": [index]} for index in range(count)]
    primitive = {"attributes": {"POSITION": 0}, "extensions": {extension: {"mappings": mappings}}}
    return model(
        "variant = 'v0'\n",
        extensions={extension: {"variants": [{"name": f"v{index}"} for index in range(count)]}},
        materials=[{"name": f"m{index}"} for index in range(count)],
        meshes=[{"primitives": [primitive]}],
    )


def model_lights(count: int) -> list[str]:
    extension = "KHR_lights_punctual"
    lamps = [{"extensions": {extension: {"light": index}}} for index in range(count)]
    return model(
        "lights = { shadows = false }\n",
        extensions={extension: {"lights": [{"type": "point"}] * count}},
        nodes=[*lamps, {"mesh": 0}],
        scenes=[{"nodes": list(range(count + 1))}],
    )


def meshopt_bytes(size: int) -> list[str]:
    count = size // 4 + 1
    packed = {"buffer": 0, "byteLength": 68, "byteStride": 4, "count": count, "mode": "ATTRIBUTES"}
    view = {"buffer": 0, "byteLength": 4 * count}
    return model(bufferViews=[view | {"extensions": {"EXT_meshopt_compression": packed}}])


# Text and pictures


def blank_font() -> bytes:
    """It has only a space, so a text falls back through all such fonts."""
    tables = {
        b"cmap": struct.pack(">4HI2H6I", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, 32, 32, 1),
        b"glyf": bytes(4),
        b"head": struct.pack(">I8xI2xH36x", 0x10000, 0x5F0F3CF5, 1000),
        b"hhea": struct.pack(">Ihh26xH", 0x10000, 800, -200, 2),
        b"hmtx": struct.pack(">4H", 500, 0, 500, 0),
        b"loca": bytes(8),
        b"maxp": struct.pack(">IH26x", 0x10000, 2),
    }
    directory = struct.pack(">IH6x", 0x10000, len(tables))
    offset = len(directory) + 16 * len(tables)
    for tag, table in tables.items():
        directory += struct.pack(">4s4xII", tag, offset, len(table))
        offset += len(table)
    return directory + b"".join(tables.values())


def fonts(count: int) -> list[str]:
    for index in range(count):
        Path(f"{index}.ttf").write_bytes(blank_font())
    names = repeat("'#.ttf',", count)
    return show(f"post = {{ use = 'caption', text = '{words(100)}', font = [{names}] }}\n")


def font_bytes(size: int) -> list[str]:
    command = fonts(1)
    os.truncate("0.ttf", size)
    return command


def caption_characters(count: int) -> list[str]:
    return show(f"post = {{ use = 'caption', text = '{words(count)}' }}\n", RENDER)


def solid_characters(count: int) -> list[str]:
    return show(f"[[object]]\nmesh = {{ text = '{words(count)}', width = 40, bevel = 0.01 }}\n")


def svg(content: str) -> None:
    write("art.svg", f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 99 99'>{content}</svg>")


def discs(count: int) -> str:
    disc = "<circle cx='{}' cy='{}' r='2' fill='red' stroke='blue'/>"
    return "".join(disc.format(index % 97, index % 89) for index in range(count))


def svg_paths(count: int) -> list[str]:
    svg(discs(count))
    return picture("'art.svg'", RENDER)


def solid_svg_paths(count: int) -> list[str]:
    svg(discs(count))
    return show("[[object]]\nmesh = { file = 'art.svg', depth = 0.1 }\n")


def svg_layers(count: int) -> list[str]:
    svg(f"<g opacity='0.9'>{discs(2)}" * count + "</g>" * count)
    return picture("'art.svg'", RENDER)


def svg_bytes(size: int) -> list[str]:
    svg(discs(1))
    os.truncate("art.svg", size)
    return picture("'art.svg'")


def ktx2_side(side: int) -> list[str]:
    """The header of a UASTC picture, with one block of it."""
    descriptor = struct.pack("<IIHH4B4B8B", 44, 0, 2, 40, 166, 1, 2, 0, 3, 3, 0, 0, 16, *[0] * 7)
    descriptor += struct.pack("<HBB4xII", 0, 127, 0, 0, 2**32 - 1)
    header = b"\xabKTX 20\xbb\r\n\x1a\n" + struct.pack("<9I", 0, 1, side, 4, 0, 0, 1, 1, 0)
    index = struct.pack("<4I2Q3Q", 104, len(descriptor), 0, 0, 0, 0, 160, 16, 16)
    Path("image.ktx2").write_bytes((header + index + descriptor).ljust(176, b"\0"))
    return picture("'image.ktx2'")


def exr_rows(count: int) -> list[str]:
    width = 1_024 if count < 10_000 else 2
    ffmpeg(f"nullsrc=s={width}x{count},format=gbrpf32le", "-frames:v 1 -compression zip16 a.exr")
    return picture("'a.exr'")


def video_frames(count: int) -> list[str]:
    ffmpeg("testsrc2=s=16x16:r=25", f"-frames:v {count} -preset ultrafast clip.mp4")
    return picture("'clip.mp4'", RENDER + ["--at", str((count - 1) / 25)])


def video_side(side: int) -> list[str]:
    ffmpeg(f"nullsrc=s={side}x400,format=rgb24", "-frames:v 2 -c:v png clip.mov")
    return picture("'clip.mov'", RENDER)


def numbered_frames(count: int) -> list[str]:
    ffmpeg("testsrc2=s=16x16", "-frames:v 1 frame.png")
    for number in range(count):
        os.link("frame.png", f"{number}.png")
    return picture("{ video = '%d.png' }", RENDER + ["--at", str((count - 1) / 25)])


# Scenes and shaders


def scene_textures(count: int) -> list[str]:
    for index in range(count):
        write(f"{index}.toml", BOX)
    screen = "[[object]]\nmesh = { shape = 'quad' }\n"
    screen += "material = { use = 'map', map = { scene = '#.toml', size = [16, 16] } }\n"
    return show(repeat(screen, count), RENDER)


def scene_depth(depth: int) -> list[str]:
    for index in range(1, depth):
        write(f"{index}.toml", f"post = {{ use = 'image', map.scene = '{index + 1}.toml' }}\n")
    write(f"{depth}.toml", BOX)
    return picture("{ scene = '1.toml' }")


def scene_side(side: int) -> list[str]:
    return picture(f"{{ scene = 'box.toml', size = [{side}, 200] }}", RENDER)


def feedback_seconds(seconds: int) -> list[str]:
    return show(f"memory = {seconds}\npost = 'trails'\n{BOX}", RENDER + ["--at", "100"])


def shadertoy(macros: str, statements: str) -> list[str]:
    main = f"void mainImage(out vec4 color, in vec2 at) {{\ncolor = at.xyxy;\n{statements}}}\n"
    write("toy.glsl", macros + main)
    return show("post = 'toy.glsl'\n")


def glsl_statements(count: int) -> list[str]:
    return shadertoy("", repeat("color.yx += sin(color.x + #.0);\n", count))


def glsl_tokens(count: int) -> list[str]:
    """Each macro is twice as long as the one before."""
    doublings = (count - 1).bit_length()
    macros = "".join(f"#define M{index + 1} M{index} M{index}\n" for index in range(doublings))
    return shadertoy("#define M0 ;\n" + macros, f"M{doublings}\n")


# Packs


def pack(spare_names: list[str], claimed_bytes: int = 0) -> list[str]:
    """The spare files are empty, whatever size the list of files gives them."""
    with zipfile.ZipFile("show.segue", "w") as archive:
        archive.writestr("segue-pack.toml", MANIFEST)
        archive.writestr("show.toml", BOX)
        for name in spare_names:
            archive.writestr(name, "")
            archive.getinfo(name).file_size = claimed_bytes
    return ["check", "show.segue"]


def pack_files(count: int) -> list[str]:
    return pack([f"frames/{index}.png" for index in range(count - 2)])


def pack_folders(depth: int) -> list[str]:
    return pack([f"{'a/' * depth}{index}.png" for index in range(100)])


def pack_bytes(size: int) -> list[str]:
    return pack(["film.mp4"], size)
