#include "core/formats/gltf_mesh.hpp"

#include <glm/gtc/color_space.hpp>
#include <glm/mat2x2.hpp>

namespace sconce::gltf {
namespace {

glm::dvec2 pair_in(const tinygltf::Value& object, const std::string& key, double fallback) {
  if (!object.Has(key) || object.Get(key).ArrayLen() != 2) return glm::dvec2(fallback);
  return {object.Get(key).Get(0).GetNumberAsDouble(), object.Get(key).Get(1).GetNumberAsDouble()};
}

/// Which of a mesh's texture coordinates a material uses, and how KHR_texture_transform moves them.
struct UvMap {
  std::string attribute = "TEXCOORD_0";
  glm::dmat2 matrix{1};
  glm::dvec2 offset{0};

  UvMap() = default;
  explicit UvMap(const tinygltf::TextureInfo& texture) : attribute(fmt::format("TEXCOORD_{}", texture.texCoord)) {
    const auto found = texture.extensions.find("KHR_texture_transform");
    if (found == texture.extensions.end()) return;
    if (const auto set = number_in(found->second, "texCoord")) attribute = fmt::format("TEXCOORD_{}", *set);
    const double turn = number_in(found->second, "rotation").value_or(0);
    const glm::dvec2 scale = pair_in(found->second, "scale", 1);
    matrix = {glm::dvec2(std::cos(turn), -std::sin(turn)) * scale.x,
              glm::dvec2(std::sin(turn), std::cos(turn)) * scale.y};
    offset = pair_in(found->second, "offset", 0);
  }
};

/// Which of a primitive's vertices is corner `corner` of triangle `triangle`.
std::size_t corner_number(int mode, std::size_t triangle, std::size_t corner) {
  if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return corner == 0 ? 0 : triangle + corner;
  if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) return triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner);
  return triangle * 3 + corner;
}

class PrimitiveReader {
 public:
  PrimitiveReader(File& file, const tinygltf::Primitive& source)
      : file_(file),
        source_(source),
        uv_map_(
            source.material < 0
                ? UvMap()
                : UvMap(item(file.model.materials, source.material, "material").pbrMetallicRoughness.baseColorTexture)),
        positions_(*attribute("POSITION")),
        normals_(attribute("NORMAL")),
        uvs_(attribute(uv_map_.attribute)),
        colors_(attribute("COLOR_0")),
        indices_(source.indices >= 0 ? std::optional(Elements(file, source.indices)) : std::nullopt) {}

  Mesh read() const {
    Mesh mesh{.material = source_.material, .has_colors = colors_.has_value(), .has_uvs = uvs_.has_value()};
    const std::size_t count = 3 * triangle_count(file_.model, source_);
    if (normals_ && indices_ && positions_.size() <= count) {
      share_vertices(mesh, count);
      return mesh;
    }
    std::vector<Vertex> corners(count);
    for (std::size_t i = 0; i < count; ++i) corners[i] = vertex(element_of(i));
    if (!normals_) make_normals(corners);
    set_triangles(mesh, corners);
    return mesh;
  }

 private:
  std::optional<Elements> attribute(const std::string& name) const {
    const auto found = source_.attributes.find(name);
    if (found == source_.attributes.end()) return std::nullopt;
    return Elements(file_, found->second);
  }

  std::size_t element_of(std::size_t corner) const {
    const std::size_t number = corner_number(source_.mode, corner / 3, corner % 3);
    return indices_ ? static_cast<std::size_t>(std::min(5e9, std::max(0.0, indices_->at(number).x))) : number;
  }

  Vertex vertex(std::size_t element) const {
    Vertex result{.position = positions_.at(element)};
    if (normals_) result.normal = normals_->at(element);
    if (uvs_) result.uv = uv_map_.matrix * glm::dvec2(uvs_->at(element)) + uv_map_.offset;
    if (colors_) result.color = shown_color(colors_->at(element));
    return result;
  }

  /// The file has joined them already, so each is read once.
  void share_vertices(Mesh& mesh, std::size_t count) const {
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> numbers(positions_.size(), unused);
    mesh.vertices.reserve(positions_.size());
    mesh.indices.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t element = element_of(i);
      if (element >= numbers.size() || numbers[element] == unused) {
        mesh.vertices.push_back(vertex(element));
        numbers[element] = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
      }
      mesh.indices[i] = numbers[element];
    }
  }

  File& file_;
  const tinygltf::Primitive& source_;
  UvMap uv_map_;
  Elements positions_;
  std::optional<Elements> normals_;
  std::optional<Elements> uvs_;
  std::optional<Elements> colors_;
  std::optional<Elements> indices_;
};

}  // namespace

bool is_drawn(const tinygltf::Primitive& source) {
  return source.attributes.contains("POSITION") && source.mode >= TINYGLTF_MODE_TRIANGLES;
}

std::size_t triangle_count(const tinygltf::Model& file, const tinygltf::Primitive& source) {
  const int accessor = source.indices >= 0 ? source.indices : source.attributes.at("POSITION");
  const std::size_t count = std::min<std::size_t>(item(file.accessors, accessor, "accessor").count, 1 << 30);
  return source.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
}

Mesh read_primitive(File& file, const tinygltf::Primitive& source) { return PrimitiveReader(file, source).read(); }

std::optional<double> number_in(const tinygltf::Value& object, const std::string& key) {
  if (!object.Has(key)) return std::nullopt;
  const tinygltf::Value& value = object.Get(key);
  if (value.IsBool()) return value.Get<bool>() ? 1 : 0;
  return value.IsNumber() ? std::optional(value.GetNumberAsDouble()) : std::nullopt;
}

Rgba shown_color(glm::dvec4 linear) {
  const glm::dvec4 color = glm::convertLinearToSRGB(linear);
  return {channel_byte(color.r), channel_byte(color.g), channel_byte(color.b), channel_byte(color.a)};
}

}  // namespace sconce::gltf
