#include "core/formats/model.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"

namespace sconce {
namespace {

/// For each corner, the first corner whose leading `bytes` are the same.
std::vector<std::uint32_t> first_equals(std::span<const Vertex> corners, std::size_t bytes) {
  constexpr std::uint32_t unused = ~0U;
  const auto key = [&](std::size_t i) { return std::string_view(reinterpret_cast<const char*>(&corners[i]), bytes); };
  std::vector<std::uint32_t> table(std::bit_ceil(corners.size() * 2), unused);
  std::vector<std::uint32_t> firsts(corners.size());
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    std::size_t slot = std::hash<std::string_view>()(key(i)) & (table.size() - 1);
    while (table[slot] != unused && key(table[slot]) != key(i)) slot = (slot + 1) & (table.size() - 1);
    if (table[slot] == unused) table[slot] = i;
    firsts[i] = table[slot];
  }
  return firsts;
}

bool is_usable(const Vertex& v) {
  // Small enough that products of them stay finite.
  constexpr float largest = 1e12F;
  return std::ranges::all_of(
      std::array{v.position.x, v.position.y, v.position.z, v.normal.x, v.normal.y, v.normal.z, v.uv.x, v.uv.y},
      [](float number) { return std::abs(number) <= largest; });
}

}  // namespace

void ModelBudget::add_triangles(std::int64_t count, const std::string& place) {
  triangles_ += count;
  if (triangles_ > Model::most_triangles) {
    throw Error(place, fmt::format("the model is over the limit of {} million triangles; use a simpler one",
                                   Model::most_triangles / 1'000'000));
  }
}

void ModelBudget::add_node(int depth, const std::string& place) {
  if (depth > limits::nesting) throw Error(place, fmt::format("nodes are nested over {} deep", limits::nesting));
  if (++nodes_ > Model::most_nodes)
    throw Error(place, fmt::format("the model is over the limit of {} nodes and meshes", Model::most_nodes));
}

void ModelBudget::add_bytes(std::size_t count, const std::string& place) {
  bytes_ += count;
  if (bytes_ > limits::file_bytes) {
    throw Error(place, fmt::format("with all that it links, the model is over the limit of {} MB; use a simpler one",
                                   limits::file_bytes >> 20));
  }
}

void make_normals(std::vector<Vertex>& corners) {
  // The cosine of 48 degrees. A cube's faces lean 55 degrees from the mean at a corner, and so stay flat.
  constexpr float smooth_limit = 0.67F;
  const std::vector<std::uint32_t> firsts = first_equals(corners, sizeof(Vertex::position));
  std::vector<glm::vec3> sums(corners.size(), glm::vec3(0));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const auto edge = [&](std::size_t turn) {
      return unit(corners[i - i % 3 + (i + turn) % 3].position - corners[i].position);
    };
    corners[i].normal = unit(glm::cross(edge(1), edge(2)));
    // Weighted by the corner's angle, so that it does not matter how a face was cut into triangles.
    sums[firsts[i]] += corners[i].normal * std::acos(std::clamp(glm::dot(edge(1), edge(2)), -1.0F, 1.0F));
  }
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const glm::vec3 smooth = unit(sums[firsts[i]]);
    if (glm::dot(smooth, corners[i].normal) > smooth_limit) corners[i].normal = smooth;
  }
}

void set_triangles(Mesh& mesh, std::span<const Vertex> corners) {
  static_assert(sizeof(Vertex) == 8 * sizeof(float) + sizeof(Rgba), "padding would be compared too");
  mesh.indices = first_equals(corners, sizeof(Vertex));
  std::size_t distinct = 0;
  for (std::uint32_t i = 0; i < corners.size(); ++i) distinct += mesh.indices[i] == i ? 1 : 0;
  mesh.vertices.clear();
  mesh.vertices.reserve(distinct);
  for (std::uint32_t i = 0; i < corners.size(); ++i) {
    if (mesh.indices[i] != i) {
      mesh.indices[i] = mesh.indices[mesh.indices[i]];
      continue;
    }
    mesh.indices[i] = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back(corners[i]);
  }
}

void transform(Mesh& mesh, const glm::mat4& matrix, const glm::mat3& normal_matrix) {
  for (Vertex& vertex : mesh.vertices) {
    vertex.position = matrix * glm::vec4(vertex.position, 1);
    vertex.normal = normal_matrix * vertex.normal;
  }
  if (glm::determinant(glm::mat3(matrix)) >= 0) return;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) std::swap(mesh.indices[i], mesh.indices[i + 1]);
}

void check_numbers(const Mesh& mesh, const std::string& place) {
  if (!std::ranges::all_of(mesh.vertices, is_usable))
    throw Error(place, "a position, normal or texture coordinate is infinite, huge or not a number");
}

glm::vec3 unit(glm::vec3 vector) {
  const double length = glm::length(glm::dvec3(vector));
  return length > 0 ? glm::vec3(glm::dvec3(vector) / length) : vector;
}

std::uint8_t channel_byte(double value) {
  return value > 0 ? static_cast<std::uint8_t>(std::lround(std::min(value, 1.0) * 255)) : 0;
}

}  // namespace sconce
