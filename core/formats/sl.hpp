#pragma once

#include <glm/vec3.hpp>

#include "core/formats/pl.hpp"

/// Sonic Adventure's light files: the light's two angles, and values for the Ninja library's own lighting.
namespace sconce::sl {

/// 65536 to the turn. They turn a light that shines straight down about Z, and then about Y.
struct Angles {
  int y = 0;
  int z = 0;

  bool operator==(const Angles&) const = default;
};

/// The way that the light travels, with Y up.
glm::vec3 direction(Angles angles);
/// The nearest angles. `direction` has length 1.
Angles angles_of(glm::vec3 direction);

/// The numbers after the angles, in the order of the file. Those from `PointRange` on serve the game's debug editor.
enum class Value {
  Red,
  Green,
  Blue,
  Specular,
  Diffuse,
  Ambient,
  PointRange,
  PointRate,
  PointRed,
  PointGreen,
  PointBlue
};
constexpr int value_count = 11;

/// A file's bytes, of which setting a field changes only that field's.
class File {
 public:
  /// What the game uses where a stage has no file.
  explicit File(pl::ByteOrder order = pl::ByteOrder::Dreamcast);
  File(std::string_view bytes, pl::ByteOrder order);

  Angles angles() const;
  void set_angles(Angles angles);
  /// The game's default where the file ends before the field. Setting it then lengthens the file.
  float value(Value field) const;
  void set_value(Value field, float number);

  pl::ByteOrder order() const { return order_; }
  std::string bytes(pl::ByteOrder order) const;

 private:
  std::uint32_t word(std::size_t offset) const;
  void set_word(std::size_t offset, std::uint32_t word);

  std::string bytes_;
  pl::ByteOrder order_;
};

/// The order in which more of the file's numbers are of a likely size.
pl::ByteOrder guess_order(std::string_view bytes);

}  // namespace sconce::sl
