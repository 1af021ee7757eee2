#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace sconce::test {

/// Writes Sonic Adventure models. Each call appends a structure and gives its place in the file.
class Sa1Builder {
 public:
  static constexpr std::uint32_t textured = 0x200000;
  static constexpr std::uint32_t ignore_light = 0x2000000;
  static constexpr std::uint32_t ignore_specular = 0x80000;
  static constexpr std::uint32_t use_alpha = 0x100000;

  struct Mesh {
    std::uint32_t flags = textured;
    std::uint32_t specular = 0xFFFFFFFF;
    std::uint32_t diffuse = 0xFFB2B2B2;
    std::uint32_t texture = 0;
    /// One quad unless these say otherwise.
    std::uint32_t type = 1;
    std::vector<std::uint32_t> indices{0, 1, 2, 3};
  };
  struct Node {
    std::uint32_t model = 0;
    std::uint32_t flags = 0;
    std::array<float, 3> position{};
    std::array<std::uint32_t, 3> angles{};
    float scale = 1;
    std::uint32_t child = 0;
    std::uint32_t sibling = 0;
  };

  static std::uint32_t real(float value) { return std::bit_cast<std::uint32_t>(value); }
  std::uint32_t words(const std::vector<std::uint32_t>& values, int size = 4) {
    const auto start = static_cast<std::uint32_t>(bytes.size());
    for (const std::uint32_t value : values) {
      for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    }
    return start;
  }

  /// Its four vertices are the corners of a unit square that faces +Z.
  std::uint32_t model(const std::vector<Mesh>& meshes) {
    const std::uint32_t one = real(1);
    const std::uint32_t positions = words({0, 0, 0, one, 0, 0, 0, one, 0, one, one, 0});
    const std::uint32_t normals = words({0, 0, one, 0, 0, one, 0, 0, one, 0, 0, one});
    const std::uint32_t uvs = words({0, 255, 255, 255, 0, 0, 510, 0xFF01}, 2);
    std::vector<std::uint32_t> sets;
    std::vector<std::uint32_t> materials;
    std::uint32_t count = 0;
    for (const Mesh& mesh : meshes) {
      sets.insert(sets.end(), {mesh.type << 14 | count++ | 1 << 16, words(mesh.indices, 2), 0, 0, 0, uvs});
      materials.insert(materials.end(), {mesh.diffuse, mesh.specular, 0, mesh.texture, mesh.flags});
    }
    return words({positions, normals, 4, words(sets), words(materials), count | count << 16, 0, 0, 0, 0});
  }
  std::uint32_t node(const Node& n) {
    return words({n.flags, n.model, real(n.position[0]), real(n.position[1]), real(n.position[2]), n.angles[0],
                  n.angles[1], n.angles[2], real(n.scale), real(n.scale), real(n.scale), n.child, n.sibling});
  }
  std::string file(std::uint32_t root, const char* signature = "SA1MDL") const {
    Sa1Builder header;
    header.bytes = std::string(signature) + std::string("\0\3", 2);
    header.words({root, 0});
    return header.bytes + bytes.substr(header.bytes.size());
  }

  std::string bytes = std::string(16, '\0');
};

}  // namespace sconce::test
