"""Exports a level with its cameras, zones and cutscenes, as plain glTF.

Open this file in Blender's Text Editor and press Run Script. It writes a .glb beside the .blend.
What the exporter would lose is put on the objects for the export, and taken off again.
"""

import contextlib
import os

import bpy

MARKS = ("rig_zone", "rig_camera", "rig_bounds", "rig_shake", "rig_part")


def export(path):
    scene = bpy.context.scene
    with contextlib.ExitStack() as undo:
        for thing in [it for it in scene.objects if any(mark in it or mark in own_data(it) for mark in MARKS)]:
            # Only an object's own properties reach the game, and not those of its camera or mesh.
            for key in own_data(thing).keys():
                lend(undo, thing, key, thing.data[key])
            if thing.type == "EMPTY":
                shape = "rig_sphere" if thing.empty_display_type == "SPHERE" else "rig_box"
                lend(undo, thing, shape, thing.empty_display_size)
            elif thing.type == "CAMERA" and "rig_camera" in thing:
                prepare_take(undo, thing, scene)
        bpy.context.view_layer.update()
        bpy.ops.export_scene.gltf(
            filepath=path,
            export_cameras=True,
            export_extras=True,
            export_animation_mode="SCENE",
            export_anim_scene_split_object=False,
            export_anim_slide_to_zero=False,
            # An animated lens would be written in a form for which Bevy refuses the whole file.
            export_pointer_animation=False,
        )


def own_data(thing):
    return thing.data if thing.data is not None else {}


def lend(undo, thing, key, value):
    """Gives an object a property for the export, unless the designer has set it."""
    if key not in thing:
        thing[key] = value
        undo.callback(thing.pop, key)


def prepare_take(undo, camera, scene):
    lens, render = camera.data, scene.render
    frames = [frame for it in movers(camera) for frame in keyed_frames(it)]
    if frames:
        lend(undo, camera, "rig_span", [it * render.fps_base / render.fps for it in (min(frames), max(frames))])
        # Only the scene's frames are exported.
        for end, frame in (("frame_start", min(scene.frame_start, *frames)), ("frame_end", max(scene.frame_end, *frames))):
            undo.callback(setattr, scene, end, getattr(scene, end))
            setattr(scene, end, round(frame))
    if lens.type == "PERSP":
        aspect = render.resolution_x * render.pixel_aspect_x / (render.resolution_y * render.pixel_aspect_y)
        across = max(aspect, 1) if lens.sensor_fit == "AUTO" else aspect
        sensor = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width / across
        read(gauge(undo, camera, "rig_lens", sensor), lens, "lens")
    if lens.dof.use_dof:
        variable = gauge(undo, camera, "rig_focus", True)
        if lens.dof.focus_object:
            variable.type = "LOC_DIFF"
            variable.targets[0].id, variable.targets[1].id = camera, lens.dof.focus_object
        else:
            read(variable, lens, "dof.focus_distance")


def movers(thing):
    """An object, its data, and all else whose keys move it."""
    found, due = [], [thing]
    while due:
        if (it := due.pop()) is not None and it not in found:
            found.append(it)
            if isinstance(it, bpy.types.Object):
                due += [it.parent, it.data] + [getattr(rule, "target", None) for rule in it.constraints]
    return found


def keyed_frames(thing):
    action = thing.animation_data and thing.animation_data.action
    return tuple(action.frame_range) if action else ()


def gauge(undo, camera, mark, value):
    """Adds a child whose X follows the variable that this returns, since glTF animates only places."""
    child = bpy.data.objects.new(f"{camera.name} {mark}", None)
    undo.callback(bpy.data.objects.remove, child)
    bpy.context.scene.collection.objects.link(child)
    child.parent, child[mark] = camera, value
    driver = child.driver_add("location", 0).driver
    driver.type = "SUM"
    return driver.variables.new()


def read(variable, lens, path):
    target = variable.targets[0]
    target.id_type = "CAMERA"
    target.id, target.data_path = lens, path


if __name__ == "__main__":
    if not bpy.data.filepath:
        raise RuntimeError("Save the .blend first. The level is written beside it.")
    export(os.path.splitext(bpy.data.filepath)[0] + ".glb")
