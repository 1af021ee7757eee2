#version 330 core
// Lantern palette lighting. Both colours are looked up for each vertex, and it is they that are interpolated.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

uniform mat4 model_view_projection;
// From the model's normals to the world's. They are not made unit length here, as they are not in the game.
uniform mat3 normal_matrix = mat3(1.0);
// The way that the light travels, with Y up.
uniform vec3 light_direction = vec3(@DIRECTION@);

// palettes.png, with its top row first and no sRGB decoding. Each row is a pair: diffuse, then specular.
uniform sampler2D palettes;
// 0 for levels and objects, 2 for characters, 4 for bosses.
uniform int light_type = 0;
uniform bool ignore_specular = false;
uniform bool ignore_light = false;

out vec2 texture_place;
out vec3 diffuse;
out vec3 specular;

void main() {
  int index = int(clamp(dot(normal_matrix * normal, light_direction) * 127.5 + 127.5, 0.0, @LAST_INDEX@.0));
  int specular_pair = ignore_specular ? light_type : light_type + 1;
  diffuse = ignore_light ? vec3(1.0) : texelFetch(palettes, ivec2(index, light_type), 0).rgb;
  specular = ignore_light ? vec3(0.0) : texelFetch(palettes, ivec2(256 + index, specular_pair), 0).rgb;
  texture_place = uv;
  gl_Position = model_view_projection * vec4(position, 1.0);
}
