#version 330 core
// Lantern palette lighting: diffuse multiplies and specular adds, with no gamma conversion.

uniform sampler2D base_texture;

in vec2 texture_place;
in vec3 diffuse;
in vec3 specular;

out vec4 color;

void main() {
  vec4 texel = texture(base_texture, texture_place);
  color = vec4(min(texel.rgb * diffuse + specular, 1.0), texel.a);
}
