#include "core/formats/gltf.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <set>

#include "core/formats/gltf_mesh.hpp"

namespace sconce::gltf {
namespace {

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

glm::dmat4 local_matrix(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 matrix(1);
  if (node.translation.size() == 3) matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
  if (const auto& q = node.rotation; q.size() == 4) matrix *= glm::mat4_cast(glm::dquat(q[3], q[0], q[1], q[2]));
  return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

class SceneReader {
 public:
  SceneReader(std::string_view bytes, const LinkReader& read_link) : file_(bytes, read_link) {}

  Model read() {
    const tinygltf::Model& source = file_.model;
    if (source.scenes.empty()) throw Error("scenes", "the file has no scene to show");
    for (const int node : item(source.scenes, std::max(0, source.defaultScene), "scene").nodes)
      visit_node(node, glm::dmat4(1), std::nullopt);
    // Only now is it known that they are all within the limits together.
    for (const tinygltf::Material& material : source.materials)
      model_.materials.push_back(material_of(source, material));
    for (const Instance& instance : instances_) read_part(instance);
    model_.textures = file_.textures();
    return std::move(model_);
  }

 private:
  /// A node that has a mesh, at one of its places in the scene.
  struct Instance {
    int node = 0;
    glm::mat4 matrix;
    std::optional<int> light_type;
  };

  void visit_node(int number, const glm::dmat4& parent, std::optional<int> light_type) {
    const std::string place = fmt::format("node {}", number);
    const tinygltf::Node& node = item(file_.model.nodes, number, "node");
    if (!open_nodes_.insert(number).second) throw Error(place, "it is its own ancestor, so the nodes form a cycle");
    file_.budget.add_node(static_cast<int>(open_nodes_.size()), place);
    for (const int type : {0, 2, 4}) {
      if (number_in(node.extras, "light_type") == type) light_type = type;
    }
    const glm::dmat4 matrix = parent * local_matrix(node);
    if (node.mesh >= 0) {
      file_.budget.add_bytes(node.name.size(), place);
      for (const tinygltf::Primitive& primitive : item(file_.model.meshes, node.mesh, "mesh").primitives) {
        file_.budget.add_node(0, place);
        if (!is_drawn(primitive)) continue;
        file_.budget.add_triangles(static_cast<std::int64_t>(triangle_count(file_.model, primitive)), place);
      }
      // Joints place a skinned mesh, and its own node does not.
      instances_.push_back({number, node.skin >= 0 ? glm::mat4(1) : glm::mat4(matrix), light_type});
    }
    for (const int child : node.children) visit_node(child, matrix, light_type);
    open_nodes_.erase(number);
  }

  void read_part(const Instance& instance) {
    const tinygltf::Node& node = file_.model.nodes[instance.node];
    // The inverse transpose, up to a positive factor, in a form that a scale of zero does not break.
    const glm::mat3 m(instance.matrix);
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    Part part{.name = node.name, .light_type = instance.light_type};
    for (const tinygltf::Primitive& primitive : file_.model.meshes[node.mesh].primitives) {
      if (!is_drawn(primitive)) {
        model_.undrawn.resize(1, "its points and lines are not drawn");
        continue;
      }
      Mesh& mesh = part.meshes.emplace_back(read_primitive(file_, primitive));
      if (mesh.material < 0) {
        mesh.material = static_cast<int>(file_.model.materials.size());
        model_.materials.resize(mesh.material + 1);
      }
      transform(mesh, instance.matrix, glm::determinant(m) < 0 ? -cofactors : cofactors);
      for (Vertex& vertex : mesh.vertices) vertex.normal = unit(vertex.normal);
      check_numbers(mesh, fmt::format("node {}", instance.node));
    }
    if (!part.meshes.empty()) model_.parts.push_back(std::move(part));
  }

  File file_;
  Model model_;
  std::vector<Instance> instances_;
  std::set<int> open_nodes_;
};

}  // namespace
}  // namespace sconce::gltf

namespace sconce {

Model read_gltf(std::string_view bytes, const LinkReader& read_link) {
  return gltf::SceneReader(bytes, read_link).read();
}

}  // namespace sconce
