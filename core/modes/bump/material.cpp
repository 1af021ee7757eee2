#include "core/modes/bump/material.hpp"

namespace sconce::bump {
namespace {

float share(int hundredths) { return static_cast<float>(hundredths) / 100; }

float raised(float base, int power) {
  float result = 1;
  for (; power > 0; power >>= 1, base *= base) {
    if ((power & 1) != 0) result *= base;
    // Smaller numbers show as nothing, and the smallest are very slow to multiply.
    if (base < 1e-6F) return 0;
  }
  return result;
}

/// The brightness of the surroundings that chrome mirrors, from the ground at -1 to the top of the sky at 1.
float surroundings(float up) {
  constexpr std::array<float, 13> bands{0.7F,  0.48F, 0.3F,  0.16F, 0.04F, 0,   0.85F,
                                        0.74F, 0.58F, 0.42F, 0.3F,  0.26F, 0.7F};
  const float place = std::clamp(up + 1, 0.0F, 2.0F) * 6;
  const int band = std::min(static_cast<int>(place), 11);
  return bands[band] + (bands[band + 1] - bands[band]) * (place - static_cast<float>(band));
}

int steps(float value, int most) { return rounded(value * static_cast<float>(most)); }

}  // namespace

Highlight Material::highlight() const { return {(85 * (100 - metallic) + 50) / 100, (42 * metallic + 50) / 100}; }

Response respond(const Material& material, Normal surface, Normal light) {
  const float facing = dot(surface, light);
  float diffuse = std::max(0.0F, facing);
  if (material.chrome > 0) {
    // The horizon tilts and slides as the light moves, and is dimmer on the far side from it.
    const float up = 0.1F - surface.y + 0.3F * surface.x * light.x + 0.1F * light.y;
    const float mirrored = surroundings(up) * (0.7F + 0.3F * facing);
    diffuse += (mirrored - diffuse) * share(material.chrome);
  }
  Response response{diffuse * share(material.diffuse)};
  if (material.specular > 0 && facing > 0) {
    const float cosine = dot(surface, Normal::toward(light.x, light.y, light.z + 1));
    response.specular = raised(std::max(0.0F, cosine), material.sharpness) * share(material.specular);
  }
  return response;
}

float ambient_share(const Material& material, Normal surface) {
  return material.chrome == 0 ? 1 : 1 + (2.2F * surroundings(0.1F - surface.y) - 1) * share(material.chrome);
}

Tables::Tables(const Material& material, Encoding encoding, int ambient)
    : encoding(encoding), highlight(material.highlight()) {
  std::array<Normal, 256> normals;
  for (int byte = 0; byte < 256; ++byte) normals[byte] = unpack(static_cast<Byte>(byte), encoding);
  for (int surface = 0; surface < 256; ++surface) {
    elevations[surface] = normals[surface].z;
    unlit[surface] = light_byte(
        steps(ambient_share(material, normals[surface]) * static_cast<float>(ambient) / 255, most_diffuse), 0);
    for (int direction = 0; direction < 256; ++direction) {
      const Response response = respond(material, normals[surface], normals[direction]);
      light[direction][surface] =
          light_byte(steps(response.diffuse, most_diffuse), steps(response.specular, most_specular));
    }
  }
}

PackedLight Tables::pack_light(Normal direction, int gain) const {
  // Just under the z of the lowest polar elevation. Lower than this, xy would leave flat ground dark in patches.
  constexpr float lowest = 0.4F;
  const float wanted = std::max(direction.z, lowest);
  Byte packed = pack(direction, encoding);
  while (elevations[packed] < lowest) {
    direction = Normal::toward(direction.x, direction.y, direction.z + 0.15F);
    packed = pack(direction, encoding);
  }
  return {packed, std::min(static_cast<int>(static_cast<float>(gain) * wanted / elevations[packed]), 1023)};
}

void fill_tint_table(Highlight highlight, PairTable& table) {
  for (const Point p : Points(Size{256, 256})) table[p.y][p.x] = static_cast<Byte>(tinted(p.x, p.y, highlight));
}

}  // namespace sconce::bump
