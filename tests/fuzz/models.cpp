#include <cmath>

#include "core/formats/obj.hpp"
#include "core/formats/sa1.hpp"
#include "tests/core/formats/gltf_writer.hpp"
#include "tests/fuzz/targets.hpp"

namespace sconce::fuzz {
namespace {

void check_model(const Model& model) {
  for (const Material& material : model.materials)
    require(material.texture.value_or(0) >= 0, "a texture's number is not negative");
  for (const Part& part : model.parts) {
    require(!part.meshes.empty(), "a part has a mesh");
    for (const Mesh& mesh : part.meshes) {
      require(mesh.material >= 0 && mesh.material < std::ssize(model.materials), "a mesh's material exists");
      require(mesh.indices.size() % 3 == 0, "triangles are whole");
      require(mesh.indices.empty() || std::ranges::max(mesh.indices) < mesh.vertices.size(), "indices are in range");
      for (const Vertex& v : mesh.vertices) {
        const glm::vec3 sum = v.position + v.normal + glm::vec3(v.uv, 0);
        require(std::isfinite(sum.x + sum.y + sum.z), "numbers are finite");
      }
    }
  }
}

/// Every link leads to the input's second file.
LinkReader links_in(std::string_view input) {
  return [input](std::string_view link) {
    if (link.starts_with("gone")) throw Error(std::string(link), "", "there is no such file");
    return std::string(part_of(input, 1));
  };
}

void fuzz_models(std::string_view input) {
  check_model(input.starts_with("SA") ? read_sa1(input) : read_obj(part_of(input, 0), links_in(input)));
}

Seeds models_seeds() {
  test::Sa1Builder builder;
  const std::uint32_t model =
      builder.model({{}, {.type = 0, .indices = {0, 1, 2}}, {.type = 3, .indices = {0x8004, 0, 1, 2, 3}}});
  const std::uint32_t leaf = builder.node({.model = model, .flags = 0x20, .angles = {0x4000, 0x1000, 7}, .scale = -2});
  const std::uint32_t root = builder.node({.model = model, .position = {1, 2, 3}, .child = leaf, .sibling = leaf});
  const std::uint32_t pieces = builder.words({0, 0, 0, 0, 0, 0, leaf, 0, 0x80000000});
  const std::uint32_t table = builder.words({1, 0, 0, pieces, 0, 0, 0, 0, 0});
  return {builder.file(root), builder.file(table, "SA1LVL")};
}

void fuzz_gltf(std::string_view input) { check_model(read_gltf(part_of(input, 0), links_in(input))); }

Seeds gltf_seeds() {
  const test::Gltf file;
  return {file.json.dump() + "\n%%\n" + file.buffer, file.binary()};
}

}  // namespace

const Target models_target{"models", fuzz_models, models_seeds};
const Target gltf_target{"gltf", fuzz_gltf, gltf_seeds};

}  // namespace sconce::fuzz
