"""Builds the game's zones and its opening scene in Blender, and exports `assets/temple.glb`.

It also records where Blender's own cameras see some markers, which the plugin's tests must match.
Run it with `blender --background --python temple.py`, or with Python and the package `bpy`.
"""

import json
import math
import pathlib
import sys

import bpy
from bpy_extras.object_utils import world_to_camera_view
from mathutils import Vector

HERE = pathlib.Path(__file__).resolve().parent
PLUGIN = HERE.parents[2] / "camera-bevy"
sys.dont_write_bytecode = True
sys.path.append(str(PLUGIN / "blender"))
import export_level

bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps, scene.frame_end = 24, 100


def add(name, at, data=None, parent=None, **properties):
    """Adds an object at a place in the world. In Blender, Z is up and the temple is toward +Y."""
    thing = bpy.data.objects.new(name, data)
    scene.collection.objects.link(thing)
    bpy.context.view_layer.update()
    thing.parent = parent
    thing.location = parent.matrix_world.inverted() @ Vector(at) if parent else at
    for key, value in properties.items():
        thing[key] = value
    return thing


def camera(name, at, focal_length, parent=None, **properties):
    thing = add(name, at, bpy.data.cameras.new(name), parent, **properties)
    thing.data.lens = focal_length
    return thing


def animate(owner, path, keys):
    for frame, value in keys.items():
        setattr(owner, path, value)
        owner.keyframe_insert(path, frame=frame)


# The hall is a box with its origin at its foot, under a parent that is turned and stretched.
wing = add("Wing", (0, 10, 0))
wing.rotation_euler.z, wing.scale = math.pi / 2, (2, 1, 0.5)
box = bpy.data.meshes.new("Hall")
corners = [(x, y, z) for x in (-2.5, 2.5) for y in (-5, 5) for z in (0, 16)]
box.from_pydata(corners, [], [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
hall = add("Hall", (0, 20, -2), box, wing, rig_zone="room", **{"blend_in.time": "1s"})
camera("Hall eye", (4, 12, 4.5), 36 * 9 / 16 / 2 / math.tan(math.radians(25)), hall)

nave = add("Nave", (0, 30, 2), rig_zone="rail", **{"fade.depth": 3.0})
nave.empty_display_type, nave.empty_display_size, nave.scale = "CUBE", 4, (2, 2.25, 1)
add("Rail 2", (4, 28, 3), parent=nave, rig_part="rail")
add("Rail 1", (4, 18, 4), parent=nave, rig_part="rail")

corner = add("Corner", (11, -4, 2), rig_zone="room", fov="70deg", **{"aim.offset": [0.0, 1.4, 0.0]})
corner.empty_display_type, corner.empty_display_size = "CUBE", 3
add("Corner eye", (7, 3, 4), parent=corner, rig_part="eye")

altar = add("Altar", (0, 36, 1), rig_shake=0.5)
altar.empty_display_type, altar.empty_display_size = "SPHERE", 12

# A crane that zooms, a rolled camera on a scaled turntable, and a still portrait.
hero = add("Hero", (0, 0, 1.2))
crane = camera("Crane", (0, 0, 0), 24, rig_camera="cinema")
crane.constraints.new("TRACK_TO").target = hero
animate(crane, "location", {1: (-9, 22, 9), 49: (-7, 13, 7), 97: (-1, 8, 4)})
animate(crane.data, "lens", {1: 24, 97: 45})

table = add("Turntable", (0, 0, 0))
table.scale = (1.5, 1.5, 1.5)
circle = camera("Circle", (0, 6, 2.2), 30, table, rig_camera="cinema", **{"blend_in.time": "1s", "blend_in.through_black": True})
circle.rotation_euler = (math.radians(80), math.radians(8), math.pi)
animate(table, "rotation_euler", {97: (0, 0, 0), 169: (0, 0, -1.2)})

portrait = camera("Portrait", (2, 4, 1.8), 60, rig_camera="cinema", rig_time="2s")
portrait.constraints.new("TRACK_TO").target = hero
portrait.data.dof.use_dof, portrait.data.dof.focus_distance = True, 4.5

add("Opening", (0, 0, 0), rig_sequence="intro", rig_takes="Crane, Circle, Portrait")
export_level.export(str(HERE.parent / "assets" / "temple.glb"))

# Each row has the picture's size, the time in the scene, a marker in Bevy's axes, and its pixel.
rows = []
MARKERS = [(0, 0, 1.8), (0.6, 0, 0.9), (-3, -1.5, 4), (2, -2, 0)]
for size in [(1280, 720), (960, 720)]:
    scene.render.resolution_x, scene.render.resolution_y = size
    for frame in [1, 14, 40, 63, 90, 115, 131, 160, 180]:
        scene.frame_set(frame)
        shown = crane if frame < 97 else circle if frame < 169 else portrait
        for x, y, z in MARKERS:
            right, up, depth = world_to_camera_view(scene, shown, Vector((x, y, z)))
            if depth > 0 and 0 <= right <= 1 and 0 <= up <= 1:
                pixel = [round(right * size[0], 1), round((1 - up) * size[1], 1)]
                rows.append(json.dumps([size, round((frame - 1) / 24, 5), [x, z, -y], pixel]))
(PLUGIN / "tests" / "app" / "temple.json").write_text("[\n" + ",\n".join(rows) + "\n]\n")
