#pragma once

#include <functional>
#include <glm/mat4x4.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/image.hpp"

namespace sconce {

enum class Wrap { Repeat, Mirror, Clamp };

struct Material {
  std::string name;
  Rgba diffuse{255, 255, 255, 255};
  Rgba specular{255, 255, 255, 255};
  /// The number of its texture, which the model may not have.
  std::optional<int> texture;
  Wrap wrap_u = Wrap::Repeat;
  Wrap wrap_v = Wrap::Repeat;
  bool ignore_light = false;
  bool ignore_specular = false;
  bool use_alpha = false;
  bool two_sided = false;
  /// The texture is placed by the normal as the camera sees it.
  bool environment = false;
  /// With `use_alpha`, it is added to what lies behind.
  bool additive = false;
  /// Above 0, with `use_alpha`: a pixel is solid from this alpha up, and clear below it.
  int alpha_cutoff = 0;
};

struct Vertex {
  glm::vec3 position{};
  glm::vec3 normal{};
  /// 0,0 is the texture's top-left corner.
  glm::vec2 uv{};
  Rgba color{255, 255, 255, 255};
};

/// Triangles of one material, anticlockwise from the front. Every index and number in it is in range and finite.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  int material = 0;
  bool has_colors = false;
  bool has_uvs = false;
};

/// What one node of a file draws.
struct Part {
  std::string name;
  std::vector<Mesh> meshes;
  /// Where the file gives one.
  std::optional<int> light_type;
};

/// A picture that a model holds, or else links.
struct ModelTexture {
  std::string bytes;
  std::string link;
};

/// A model's nodes flattened into world space: right-handed, with Y up.
struct Model {
  std::vector<Part> parts;
  std::vector<Material> materials;
  std::vector<ModelTexture> textures;
  /// What the file asks for that is left out.
  std::vector<std::string> undrawn;

  static constexpr std::int64_t most_triangles = 2'000'000;
  static constexpr std::int64_t most_nodes = 200'000;
};

/// Gives the bytes of a file that a model links, or throws an Error.
using LinkReader = std::function<std::string(std::string_view link)>;

/// Counts what a reader is about to make, and refuses a model past the limits.
class ModelBudget {
 public:
  void add_triangles(std::int64_t count, const std::string& place);
  /// A node or a mesh, `depth` deep. A root is 1 deep.
  void add_node(int depth, const std::string& place);
  /// Of linked files, and of whatever else a model can use any number of times.
  void add_bytes(std::size_t count, const std::string& place);

 private:
  std::int64_t triangles_ = 0;
  std::int64_t nodes_ = 0;
  std::uint64_t bytes_ = 0;
};

/// Fills in the normals of `corners`, which are three for each triangle: smooth, but flat at sharp edges.
void make_normals(std::vector<Vertex>& corners);
/// Gives `mesh` the triangles of `corners`, with equal vertices joined.
void set_triangles(Mesh& mesh, std::span<const Vertex> corners);
/// Moves the vertices by `matrix`, and their normals by `normal_matrix`. Fronts stay fronts under a mirror.
void transform(Mesh& mesh, const glm::mat4& matrix, const glm::mat3& normal_matrix);
/// Throws for a number that is huge or not finite.
void check_numbers(const Mesh& mesh, const std::string& place);
/// Of length 1, unless it has none.
glm::vec3 unit(glm::vec3 vector);
/// A channel from 0 to 1 as a byte. Anything outside is clamped.
std::uint8_t channel_byte(double value);

}  // namespace sconce
