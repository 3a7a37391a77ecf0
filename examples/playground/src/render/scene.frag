#version 100
precision highp float;
uniform vec4 Fog;
varying vec4 color;
// Whether it is checkered, and whether it is fogged.
varying vec2 surface;
// The place on the ground, and the depth.
varying vec3 place;

void main() {
    vec2 tile = floor(place.xy / 2.0);
    float checker = mod(tile.x + tile.y, 2.0) * (1.0 - smoothstep(20.0, 90.0, place.z));
    float fog = smoothstep(10.0, 190.0, place.z);
    vec3 lit = color.rgb * (1.0 - 0.06 * checker * surface.x);
    gl_FragColor = vec4(mix(lit, Fog.rgb, fog * surface.y), color.a);
}
