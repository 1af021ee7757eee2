#include "core/formats/sa1.hpp"

#include <fmt/format.h>

#include <bit>
#include <glm/ext/matrix_transform.hpp>
#include <map>
#include <numbers>
#include <set>
#include <utility>

#include "core/formats/byte_reader.hpp"

namespace sconce {
namespace {

/// Bytes of the file that are known to be there, read as little-endian fields.
struct Sa1Record {
  std::string_view bytes;
  std::size_t offset = 0;
  std::string_view kind;

  std::uint32_t u16(std::size_t at) const { return ByteReader::number(bytes.substr(at, 2)); }
  std::uint32_t u32(std::size_t at) const { return ByteReader::number(bytes.substr(at, 4)); }
  glm::vec3 vector(std::size_t at) const {
    return {std::bit_cast<float>(u32(at)), std::bit_cast<float>(u32(at + 4)), std::bit_cast<float>(u32(at + 8))};
  }
  Rgba color(std::size_t at) const {
    const auto byte = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes[at + i]); };
    return {byte(2), byte(1), byte(0), byte(3)};
  }
  std::string place() const { return fmt::format("{} at 0x{:X}", kind, offset); }
};

Material sa1_material(const Sa1Record& record) {
  const std::uint32_t flags = record.u32(16);
  const auto has = [flags](std::uint32_t bit) { return (flags & bit) != 0; };
  const auto wrap = [&](std::uint32_t clamp, std::uint32_t mirror) {
    if (has(clamp)) return Wrap::Clamp;
    return has(mirror) ? Wrap::Mirror : Wrap::Repeat;
  };
  Material material{.diffuse = record.color(0),
                    .specular = record.color(4),
                    .wrap_u = wrap(0x10000, 0x40000),
                    .wrap_v = wrap(0x8000, 0x20000),
                    .ignore_light = has(0x02000000),
                    .ignore_specular = has(0x00080000),
                    .use_alpha = has(0x00100000),
                    .two_sided = has(0x00800000),
                    .environment = has(0x00400000),
                    // Bits 26-28 choose what the picture behind is multiplied by, and 1 stands for one.
                    .additive = (flags >> 26 & 7) == 1};
  if (has(0x00200000)) material.texture = static_cast<int>(record.u16(12));
  return material;
}

glm::mat4 sa1_node_matrix(const Sa1Record& node, glm::mat4 matrix) {
  const std::uint32_t flags = node.u32(0);
  if ((flags & 1) == 0) matrix = glm::translate(matrix, node.vector(8));
  for (const int axis : (flags & 0x20) != 0 ? std::array{1, 0, 2} : std::array{2, 1, 0}) {
    const auto angle = static_cast<float>(node.u16(20 + 4 * axis) * std::numbers::pi / 0x8000);
    if ((flags & 2) == 0 && angle != 0) matrix = glm::rotate(matrix, angle, glm::mat3(1)[axis]);
  }
  return (flags & 4) == 0 ? glm::scale(matrix, node.vector(32)) : matrix;
}

class Sa1Reader {
 public:
  explicit Sa1Reader(std::string_view file) : file_(file) {}

  Model read() {
    const bool is_level = file_.starts_with("SA1LVL");
    if (!is_level && !file_.starts_with("SA1MDL"))
      throw Error("header", "this is not a Sonic Adventure model or level, which begins SA1MDL or SA1LVL");
    if (file_.size() < 16) throw Error("header", "the file is cut short");
    const Sa1Record header{file_, 0, "header"};
    if (const std::uint32_t version = header.u16(6) >> 8; version > 3)
      throw Error("header", fmt::format("version {} is newer than the last known one, 3", version));
    if (is_level) {
      read_level(follow(header, 8, 36, "land table"));
    } else {
      read_nodes(header, 8, glm::mat4(1), 1);
    }
    // Only now is it known that they are all within the limits together.
    for (const auto& [node, matrix] : drawn_nodes_) read_part(node, matrix);
    return std::move(model_);
  }

 private:
  Sa1Record at(const Sa1Record& from, std::size_t offset, std::size_t size, std::string_view kind) const {
    if (offset == 0 && size > 0) throw Error(from.place(), fmt::format("its pointer to the {} is 0", kind));
    if (offset + size > file_.size()) {
      throw Error(from.place(), fmt::format("its {} at 0x{:X} would end past the file's end, at 0x{:X}; the file is "
                                            "cut short or damaged",
                                            kind, offset, file_.size()));
    }
    return {file_.substr(offset, size), offset, kind};
  }
  Sa1Record follow(const Sa1Record& from, std::size_t field, std::size_t size, std::string_view kind) const {
    return at(from, from.u32(field), size, kind);
  }
  /// With no bytes where the pointer is 0.
  Sa1Record optional(const Sa1Record& from, std::size_t field, std::size_t size, std::string_view kind) const {
    return follow(from, field, from.u32(field) == 0 ? 0 : size, kind);
  }
  static Sa1Record element(const Sa1Record& list, std::size_t index, std::size_t size, std::string_view kind) {
    return {list.bytes.substr(index * size, size), list.offset + index * size, kind};
  }

  void read_level(const Sa1Record& table) {
    const Sa1Record pieces = follow(table, 12, table.u16(0) * 36, "piece list");
    for (std::size_t i = 0; i < table.u16(0); ++i) {
      const Sa1Record piece = element(pieces, i, 36, "piece");
      // The others are only for collision. A piece is one node: the game does not walk on from it.
      if ((piece.u32(32) & 0x80000000) == 0) continue;
      const Sa1Record node = follow(piece, 24, 52, "node");
      budget_.add_node(0, node.place());
      count_part(node, sa1_node_matrix(node, glm::mat4(1)));
    }
  }

  /// The node that `field` of `from` points to, and its siblings.
  void read_nodes(Sa1Record from, std::size_t field, const glm::mat4& parent, int depth) {
    std::vector<std::size_t> siblings;
    for (; from.u32(field) != 0; field = 48) {
      const Sa1Record node = follow(from, field, 52, "node");
      if (!open_nodes_.insert(node.offset).second)
        throw Error(from.place(), fmt::format("it leads back to the {}, so the nodes form a cycle", node.place()));
      siblings.push_back(node.offset);
      budget_.add_node(depth, node.place());
      const glm::mat4 matrix = sa1_node_matrix(node, parent);
      count_part(node, matrix);
      if ((node.u32(0) & 0x10) == 0) read_nodes(node, 44, matrix, depth + 1);
      from = node;
    }
    for (const std::size_t offset : siblings) open_nodes_.erase(offset);
  }

  std::vector<Sa1Record> meshsets_of(const Sa1Record& model) const {
    const Sa1Record list = follow(model, 12, model.u16(20) * 24, "meshset list");
    std::vector<Sa1Record> meshsets;
    meshsets.reserve(model.u16(20));
    for (std::size_t i = 0; i < model.u16(20); ++i) meshsets.push_back(element(list, i, 24, "meshset"));
    return meshsets;
  }

  /// Calls `visit(indices, is_reversed)` for each polygon as a strip, which is what a triangle and a quad also are.
  template <class Visit>
  void for_each_strip(const Sa1Record& meshset, Visit visit) const {
    const std::uint32_t type = meshset.u16(0) >> 14;
    std::size_t next = meshset.u32(4);
    for (std::size_t polygon = 0; polygon < meshset.u16(2); ++polygon) {
      const std::uint32_t head = type < 2 ? 3 + type : at(meshset, std::exchange(next, next + 2), 2, "strip").u16(0);
      const std::size_t size = 2 * (head & 0x7FFF);
      visit(at(meshset, std::exchange(next, next + size), size, "index list"), head >> 15 != 0);
    }
  }

  void count_part(const Sa1Record& node, const glm::mat4& matrix) {
    if (node.u32(4) == 0 || (node.u32(0) & 8) != 0) return;
    for (const Sa1Record& meshset : meshsets_of(follow(node, 4, 40, "model"))) {
      const std::string place = meshset.place();
      budget_.add_node(0, place);
      for_each_strip(meshset, [&](const Sa1Record& indices, bool /*is_reversed*/) {
        budget_.add_triangles(std::max<std::int64_t>(1, std::ssize(indices.bytes) / 2 - 2), place);
      });
    }
    drawn_nodes_.emplace_back(node, matrix);
  }

  void read_part(const Sa1Record& node, const glm::mat4& matrix) {
    const Sa1Record model = follow(node, 4, 40, "model");
    Part part{.name = fmt::format("Node {:X}", node.offset)};
    for (const Sa1Record& meshset : meshsets_of(model)) {
      Mesh& mesh = part.meshes.emplace_back(Mesh{.material = material_of(model, meshset.u16(0) & 0x3FFF),
                                                 .has_colors = meshset.u32(16) != 0,
                                                 .has_uvs = meshset.u32(20) != 0});
      std::vector<Vertex> corners = read_corners(model, meshset);
      if (model.u32(4) == 0) make_normals(corners);
      set_triangles(mesh, corners);
      transform(mesh, matrix, glm::mat3(matrix));
      check_numbers(mesh, meshset.place());
    }
    if (!part.meshes.empty()) model_.parts.push_back(std::move(part));
  }

  /// A number past the model's list gets a plain material.
  int material_of(const Sa1Record& model, std::size_t number) {
    const Sa1Record list = optional(model, 16, model.u16(22) * 20, "material list");
    const bool listed = number * 20 < list.bytes.size();
    const auto [entry, is_new] =
        materials_.emplace(listed ? list.offset + number * 20 : 0, static_cast<int>(model_.materials.size()));
    if (is_new) model_.materials.push_back(listed ? sa1_material(element(list, number, 20, "material")) : Material{});
    return entry->second;
  }

  std::vector<Vertex> read_corners(const Sa1Record& model, const Sa1Record& meshset) const {
    const std::size_t vertex_count = model.u32(8);
    const Sa1Record positions = follow(model, 0, vertex_count * 12, "position list");
    const Sa1Record normals = optional(model, 4, vertex_count * 12, "normal list");
    std::vector<Vertex> corners;
    std::size_t used = 0;
    for_each_strip(meshset, [&](const Sa1Record& indices, bool is_reversed) {
      const std::size_t count = indices.bytes.size() / 2;
      const Sa1Record colors = optional(meshset, 16, (used + count) * 4, "colour list");
      const Sa1Record uvs = optional(meshset, 20, (used + count) * 4, "UV list");
      const auto corner = [&](std::size_t k) {
        const std::size_t index = indices.u16(2 * k);
        if (index >= vertex_count)
          throw Error(meshset.place(), fmt::format("it uses vertex {} of a model with {}", index, vertex_count));
        const auto uv = [&](std::size_t part) { return static_cast<std::int16_t>(uvs.u16((used + k) * 4 + part)); };
        Vertex vertex{.position = positions.vector(index * 12)};
        if (!normals.bytes.empty()) vertex.normal = normals.vector(index * 12);
        if (!uvs.bytes.empty()) vertex.uv = glm::vec2(uv(0), uv(2)) / 255.0F;
        if (!colors.bytes.empty()) vertex.color = colors.color((used + k) * 4);
        return vertex;
      };
      for (std::size_t k = 0; k + 2 < count; ++k) {
        const std::size_t odd = (k + (is_reversed ? 1 : 0)) % 2;
        corners.insert(corners.end(), {corner(k + odd), corner(k + 1 - odd), corner(k + 2)});
      }
      used += count;
    });
    return corners;
  }

  std::string_view file_;
  Model model_;
  ModelBudget budget_;
  std::vector<std::pair<Sa1Record, glm::mat4>> drawn_nodes_;
  /// The nodes on the way to the one being read.
  std::set<std::size_t> open_nodes_;
  /// Numbers in `model_.materials`, by place in the file.
  std::map<std::size_t, int> materials_;
};

}  // namespace

Model read_sa1(std::string_view bytes) { return Sa1Reader(bytes).read(); }

}  // namespace sconce
