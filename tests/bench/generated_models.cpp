#include "tests/bench/generated_models.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/modes/bytes.hpp"
#include "tests/core/lantern/sa1_builder.hpp"

namespace sconce::test {
namespace {

constexpr Size land_quads{32, 32};
constexpr int land_corners = (land_quads.width + 1) * (land_quads.height + 1);

/// Three numbers for each corner of a part.
std::vector<float> land_positions(int part) {
  std::vector<float> numbers;
  for (const Point p : Points(Rect{part % 8 * land_quads.width, part / 8 * land_quads.height, land_quads.width + 1,
                                   land_quads.height + 1})) {
    const auto x = static_cast<float>(p.x);
    const auto z = static_cast<float>(p.y);
    numbers.insert(numbers.end(), {x, 3 * std::sin(x / 5) * std::cos(z / 7), z});
  }
  return numbers;
}

std::vector<std::uint32_t> land_triangles() {
  constexpr std::uint32_t row = land_quads.width + 1;
  std::vector<std::uint32_t> indices;
  for (const Point p : Points(land_quads)) {
    const std::uint32_t first = p.y * row + p.x;
    indices.insert(indices.end(), {first, first + row, first + 1, first + 1, first + row, first + row + 1});
  }
  return indices;
}

std::string land_obj(int parts) {
  std::string text;
  const std::vector<std::uint32_t> indices = land_triangles();
  for (int part = 0; part < parts; ++part) {
    text += fmt::format("o part{}\n", part);
    const std::vector<float> numbers = land_positions(part);
    for (std::size_t i = 0; i < numbers.size(); i += 3)
      text += fmt::format("v {:.6f}\n", fmt::join(std::span(numbers).subspan(i, 3), " "));
    const int first = 1 + part * land_corners;
    for (std::size_t i = 0; i < indices.size(); i += 3)
      text += fmt::format("f {} {} {}\n", first + indices[i], first + indices[i + 1], first + indices[i + 2]);
  }
  return text;
}

std::string land_gltf(const Workshop& shop, int parts, bool binary) {
  Json model{{"asset", {{"version", "2.0"}}}};
  std::string data;
  const auto add_accessor = [&](const auto& values, int component, const char* type, int count) {
    model["accessors"].push_back(
        {{"bufferView", model["bufferViews"].size()}, {"componentType", component}, {"type", type}, {"count", count}});
    model["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", 4 * values.size()}});
    data.append(reinterpret_cast<const char*>(values.data()), 4 * values.size());
  };
  model["accessors"] = Json::array();
  model["bufferViews"] = Json::array();
  add_accessor(land_triangles(), 5125, "SCALAR", 6 * land_quads.area());
  for (int part = 0; part < parts; ++part) {
    add_accessor(land_positions(part), 5126, "VEC3", land_corners);
    model["meshes"][part]["primitives"][0] = {{"attributes", {{"POSITION", part + 1}}}, {"indices", 0}};
    model["nodes"][part]["mesh"] = part;
    model["scenes"][0]["nodes"][part] = part;
  }
  model["buffers"][0]["byteLength"] = data.size();
  if (!binary) {
    model["buffers"][0]["uri"] = to_text(shop.write("land.data", data).filename());
    return model.dump();
  }
  std::string text = model.dump();
  text.append(-text.size() % 4, ' ');
  LittleBytes chunks;
  chunks.long_word(static_cast<int>(text.size())).append("JSON").append(text);
  chunks.long_word(static_cast<int>(data.size())).append("BIN").byte(0).append(data);
  return LittleBytes().append("glTF").long_word(2).long_word(12 + chunks.size()).append(chunks.text()).text();
}

std::string land_sa1(int parts, bool is_level) {
  Sa1Builder sa1;
  std::uint32_t node = 0;
  std::vector<std::uint32_t> pieces;
  for (int part = 0; part < parts; ++part) {
    std::vector<std::uint32_t> words;
    for (const float number : land_positions(part)) words.push_back(Sa1Builder::real(number));
    const std::uint32_t positions = sa1.words(words);
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = Sa1Builder::real(i % 3 == 1 ? 1 : 0);
    const std::uint32_t normals = sa1.words(words);
    const std::uint32_t mesh = sa1.words({2 * land_quads.area() << 16, sa1.words(land_triangles(), 2), 0, 0, 0, 0});
    const std::uint32_t material = sa1.words({0xFFB2B2B2, 0xFFFFFFFF, 0, 0, 0});
    node = sa1.node({.model = sa1.words({positions, normals, land_corners, mesh, material, 0x10001, 0, 0, 0, 0}),
                     .sibling = is_level ? 0 : node});
    pieces.insert(pieces.end(), {0, 0, 0, 0, 0, 0, node, 0, 0x80000001});
  }
  if (!is_level) return sa1.file(sa1.node({.child = node}));
  return sa1.file(sa1.words({static_cast<std::uint32_t>(parts), 0, 0, sa1.words(pieces), 0, 0, 0, 0, 0}), "SA1LVL");
}

}  // namespace

std::string generated_model(const Workshop& shop, std::string_view ending, int parts) {
  if (ending == "obj") return land_obj(parts);
  if (ending == "gltf" || ending == "glb") return land_gltf(shop, parts, ending == "glb");
  return ending == "sa1mdl" || ending == "sa1lvl" ? land_sa1(parts, ending == "sa1lvl") : "";
}

}  // namespace sconce::test
