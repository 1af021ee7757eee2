#include "core/formats/gltf.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "core/base/limits.hpp"
#include "core/formats/gltf_data.hpp"

namespace sconce::gltf {
namespace {

/// Blender writes a custom property as a number or as true and false, depending on its version.
std::optional<double> number_in(const tinygltf::Value& object, const std::string& key) {
  if (!object.Has(key)) return std::nullopt;
  const tinygltf::Value& value = object.Get(key);
  if (value.IsBool()) return value.Get<bool>() ? 1 : 0;
  return value.IsNumber() ? std::optional(value.GetNumberAsDouble()) : std::nullopt;
}

glm::dvec2 pair_in(const tinygltf::Value& object, const std::string& key, double fallback) {
  if (!object.Has(key) || object.Get(key).ArrayLen() != 2) return glm::dvec2(fallback);
  return {object.Get(key).Get(0).GetNumberAsDouble(), object.Get(key).Get(1).GetNumberAsDouble()};
}

/// glTF's colours are linear, and its pictures sRGB.
Rgba shown_color(glm::dvec4 linear) {
  const glm::dvec4 color = glm::convertLinearToSRGB(linear);
  return {channel_byte(color.r), channel_byte(color.g), channel_byte(color.b), channel_byte(color.a)};
}

Wrap wrap_of(int mode) {
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

Material material_of(const tinygltf::Model& file, const tinygltf::Material& source) {
  Material material{.name = source.name,
                    .ignore_light = source.extensions.contains("KHR_materials_unlit") ||
                                    number_in(source.extras, "ignore_light").value_or(0) != 0,
                    .ignore_specular = number_in(source.extras, "ignore_specular").value_or(0) != 0,
                    .use_alpha = source.alphaMode == "BLEND" || source.alphaMode == "MASK",
                    .two_sided = source.doubleSided};
  if (source.alphaMode == "MASK") material.alpha_cutoff = std::max<int>(1, channel_byte(source.alphaCutoff));
  const tinygltf::PbrMetallicRoughness& surface = source.pbrMetallicRoughness;
  if (surface.baseColorFactor.size() == 4)
    material.diffuse = shown_color(glm::make_vec4(surface.baseColorFactor.data()));
  if (surface.baseColorTexture.index < 0) return material;
  const tinygltf::Texture& texture = item(file.textures, surface.baseColorTexture.index, "texture");
  if (texture.source >= 0) material.texture = texture.source;
  if (texture.sampler >= 0) {
    material.wrap_u = wrap_of(item(file.samplers, texture.sampler, "sampler").wrapS);
    material.wrap_v = wrap_of(file.samplers[texture.sampler].wrapT);
  }
  return material;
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

glm::dmat4 local_matrix(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 matrix(1);
  if (node.translation.size() == 3) matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
  if (const auto& q = node.rotation; q.size() == 4) matrix *= glm::mat4_cast(glm::dquat(q[3], q[0], q[1], q[2]));
  return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

/// Which of a primitive's vertices is corner `corner` of triangle `triangle`.
std::size_t corner_number(int mode, std::size_t triangle, std::size_t corner) {
  if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return corner == 0 ? 0 : triangle + corner;
  if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) return triangle + (triangle % 2 == 1 && corner > 0 ? 3 - corner : corner);
  return triangle * 3 + corner;
}

class SceneReader {
 public:
  explicit SceneReader(const tinygltf::Model& file) : file_(file) {}

  Model read() {
    for (const tinygltf::Material& material : file_.materials) model_.materials.push_back(material_of(file_, material));
    std::size_t picture_bytes = 0;
    for (const tinygltf::Image& image : file_.images) {
      std::string bytes(image.image.begin(), image.image.end());
      if (image.bufferView >= 0) bytes = view_bytes(file_, image.bufferView);
      picture_bytes += bytes.size();
      if (picture_bytes > limits::file_bytes) throw Error("images", "they are over the size limit");
      model_.textures.push_back({std::move(bytes), link_of(image.uri)});
    }
    if (file_.scenes.empty()) throw Error("scenes", "the file has no scene to show");
    for (const int node : item(file_.scenes, std::max(0, file_.defaultScene), "scene").nodes)
      read_node(node, glm::dmat4(1), std::nullopt);
    return std::move(model_);
  }

 private:
  void read_node(int number, const glm::dmat4& parent, std::optional<int> light_type) {
    const std::string place = fmt::format("node {}", number);
    const tinygltf::Node& node = item(file_.nodes, number, "node");
    if (!open_nodes_.insert(number).second) throw Error(place, "it is its own ancestor, so the nodes form a cycle");
    budget_.add_node(static_cast<int>(open_nodes_.size()), place);
    for (const int type : {0, 2, 4}) {
      if (number_in(node.extras, "light_type") == type) light_type = type;
    }
    const glm::dmat4 matrix = parent * local_matrix(node);
    if (node.mesh >= 0) {
      Part part{.name = node.name, .light_type = light_type};
      // Joints place a skinned mesh, and its own node does not.
      for (const tinygltf::Primitive& primitive : item(file_.meshes, node.mesh, "mesh").primitives)
        read_mesh(primitive, node.skin >= 0 ? glm::mat4(1) : glm::mat4(matrix), part, place);
      if (!part.meshes.empty()) model_.parts.push_back(std::move(part));
    }
    for (const int child : node.children) read_node(child, matrix, light_type);
    open_nodes_.erase(number);
  }

  std::optional<Elements> attribute(const tinygltf::Primitive& primitive, const std::string& name) const {
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) return std::nullopt;
    return Elements(file_, found->second);
  }

  void read_mesh(const tinygltf::Primitive& primitive, const glm::mat4& matrix, Part& part, const std::string& place) {
    budget_.add_node(0, place);
    const auto positions = attribute(primitive, "POSITION");
    if (!positions || primitive.mode < TINYGLTF_MODE_TRIANGLES) {
      model_.undrawn.resize(1, "its points and lines are not drawn");
      return;
    }
    const bool plain = primitive.material < 0;
    if (plain) model_.materials.resize(file_.materials.size() + 1);
    const UvMap map =
        plain ? UvMap()
              : UvMap(item(file_.materials, primitive.material, "material").pbrMetallicRoughness.baseColorTexture);
    const auto normals = attribute(primitive, "NORMAL");
    const auto uvs = attribute(primitive, map.attribute);
    const auto colors = attribute(primitive, "COLOR_0");
    const auto indices = primitive.indices >= 0 ? std::optional(Elements(file_, primitive.indices)) : std::nullopt;
    const std::size_t count = std::min<std::size_t>(indices ? indices->size() : positions->size(), 1 << 30);
    const std::size_t triangles =
        primitive.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : std::max<std::size_t>(count, 2) - 2;
    budget_.add_triangles(static_cast<std::int64_t>(triangles), place);

    std::vector<Vertex> corners(triangles * 3);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      std::size_t index = corner_number(primitive.mode, i / 3, i % 3);
      if (indices) index = static_cast<std::size_t>(std::min(5e9, std::max(0.0, indices->at(index).x)));
      corners[i].position = positions->at(index);
      if (normals) corners[i].normal = normals->at(index);
      if (uvs) corners[i].uv = map.matrix * glm::dvec2(uvs->at(index)) + map.offset;
      if (colors) corners[i].color = shown_color(colors->at(index));
    }
    if (!normals) make_normals(corners);
    // The inverse transpose, up to a positive factor, in a form that a scale of zero does not break.
    const glm::mat3 m(matrix);
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    transform(corners, matrix, glm::determinant(m) < 0 ? -cofactors : cofactors);
    for (Vertex& corner : corners) corner.normal = unit(corner.normal);
    part.meshes.push_back({.material = plain ? static_cast<int>(file_.materials.size()) : primitive.material,
                           .has_colors = colors.has_value(),
                           .has_uvs = uvs.has_value()});
    set_triangles(part.meshes.back(), corners, place);
  }

  const tinygltf::Model& file_;
  Model model_;
  ModelBudget budget_;
  std::set<int> open_nodes_;
};

}  // namespace
}  // namespace sconce::gltf

namespace sconce {

Model read_gltf(std::string_view bytes, const LinkReader& read_link) {
  return gltf::SceneReader(gltf::parse(bytes, read_link)).read();
}

}  // namespace sconce
