#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
// The plane of the eye.
uniform vec4 View;
varying vec4 color;
varying vec2 surface;
varying vec3 place;

void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    color = color0 / 255.0;
    surface = texcoord;
    place = vec3(position.xz, dot(View, vec4(position, 1)));
}
