#pragma once

#include "core/modes/bump/encoding.hpp"

namespace sconce::bump {

/// How a surface answers light. All but `sharpness` are in hundredths.
struct Material {
  int diffuse = 100;
  int specular = 0;
  /// The highlight falls off as the cosine to this power, 1-128.
  int sharpness = 16;
  /// How much of the highlight is the surface's own colour and not white.
  int metallic = 0;
  /// How much of the diffuse light is replaced by the reflection of a sky, a horizon and a ground.
  int chrome = 0;

  Highlight highlight() const;
  bool operator==(const Material&) const = default;
};

constexpr Material matte{};
constexpr Material plastic{.specular = 65, .sharpness = 24};
constexpr Material metal{.diffuse = 75, .specular = 100, .sharpness = 12, .metallic = 70};
constexpr Material chrome{.specular = 100, .sharpness = 64, .metallic = 15, .chrome = 100};

/// Each from 0 to 1.
struct Response {
  float diffuse = 0;
  float specular = 0;
};

/// Lambert's diffuse and Blinn's highlight, for an eye straight above the screen.
Response respond(const Material& material, Normal surface, Normal light);
/// How much of the ambient light a surface shows.
float ambient_share(const Material& material, Normal surface);

struct PackedLight {
  Byte direction = 0;
  /// In 256ths.
  int gain = 0;
};

/// A material worked out for every packed light and normal.
struct Tables {
  Tables(const Material& material, Encoding encoding, int ambient);

  /// The gain makes up for the error in the packed elevation, or flat ground would show a ring at each of its steps.
  PackedLight pack_light(Normal direction, int gain) const;

  Encoding encoding;
  /// The 6.2 light of each normal with no light but the ambient.
  ByteTable unlit;
  /// The first look-up: `light[direction][normal]`.
  PairTable light;
  /// The z of each packed direction.
  std::array<float, 256> elevations;
  /// Stands for the second: see `tinted`.
  Highlight highlight;
};

/// The second look-up written out: `table[light][channel's value]`.
void fill_tint_table(Highlight highlight, PairTable& table);

}  // namespace sconce::bump
