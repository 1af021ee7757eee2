#include "core/formats/obj.hpp"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <sstream>
#include <utility>

#include "core/base/error.hpp"
#include "core/formats/text_lines.hpp"

namespace sconce {
namespace {

/// A first look at a model. The library counts nothing until it has it all, reads "0,5" as 0, and takes a file name
/// with a space in it for two names.
class ObjSurvey {
 public:
  explicit ObjSurvey(std::string_view text) {
    TextLines lines(text);
    try {
      kept.reserve(text.size() + 1);
      for (int written = 1;;) {
        const std::string_view line = lines.next();
        if (line.empty()) break;
        if (!take(line)) continue;
        kept.append(lines.number() - std::exchange(written, lines.number()), '\n').append(line);
      }
    } catch (const Error& error) {
      throw Error(lines.place(), error.cause);
    }
  }

  /// The text, with the lines that Sconce has no use for left blank.
  std::string kept;
  /// The rest of each "mtllib" line.
  std::vector<std::string> libraries;

 private:
  bool take(std::string_view line) {
    constexpr std::array<std::string_view, 8> keywords{"v", "f", "vn", "vt", "usemtl", "g", "o", "mtllib"};
    const std::string_view keyword(line.begin(), std::ranges::find_if(line, is_gap));
    const auto* const known = std::ranges::find(keywords, keyword);
    if (known == keywords.end()) return false;
    constexpr std::size_t longest_line = 64 << 10;
    if (line.size() > longest_line) throw Error(fmt::format("the line is over {} KB long", longest_line >> 10));
    if (constexpr auto most = 3 * Model::most_triangles; ++counts_[known - keywords.begin()] > most) {
      throw Error(fmt::format("the model is over the limit of {} million {} lines; use a simpler one", most / 1'000'000,
                              quote(keyword)));
    }
    if (keyword == "f") count_face(line);
    if (keyword == "g" || keyword == "o") starts_part_ = true;
    if (keyword == "mtllib" && libraries.size() < 64) libraries.emplace_back(trimmed(line.substr(keyword.size())));
    if (keyword.starts_with('v') && line.substr(0, line.find('#')).find(',') != std::string_view::npos)
      throw Error(fmt::format("{} has commas in its numbers; export the model with decimal points", quote(line)));
    return true;
  }

  void count_face(std::string_view line) {
    int corners = 0;
    for (std::size_t i = 1; i < line.size(); ++i) corners += is_gap(line[i - 1]) && !is_gap(line[i]) ? 1 : 0;
    // Cutting a face into triangles takes time that grows with the square of its corners.
    constexpr int most_corners = 1024;
    if (corners > most_corners)
      throw Error(fmt::format("a face has over {} corners; export the model as triangles", most_corners));
    budget_.add_triangles(std::max(1, corners - 2), {});
    if (std::exchange(starts_part_, false)) budget_.add_node(0, {});
  }

  static bool is_gap(char c) { return c == ' ' || c == '\t'; }

  ModelBudget budget_;
  std::array<std::int64_t, 8> counts_{};
  bool starts_part_ = true;
};

/// Hands the library the text of all material files, the first time that it asks for any.
class ObjLibraries final : public tinyobj::MaterialReader {
 public:
  ObjLibraries(const std::vector<std::string>& lines, const LinkReader& read_link, Model& model) {
    ModelBudget budget;
    const auto add = [&](std::string_view link) {
      const std::string text = read_link(link);
      budget.add_bytes(parsed_size(text), quote(link));
      text_ << without_bom(text) << '\n';
    };
    for (const std::string& line : lines) {
      try {
        add(line);
      } catch (const Error& error) {
        try {
          for (const std::string_view link : split(line, ' ')) add(link);
        } catch (const Error&) {
          model.undrawn.push_back(fmt::format("its materials are left out: {}", error.what()));
        }
      }
    }
  }

  bool operator()(const std::string& /*name*/, std::vector<tinyobj::material_t>* materials,
                  std::map<std::string, int>* numbers, std::string* warnings, std::string* errors) override {
    if (materials->empty()) tinyobj::LoadMtl(numbers, materials, &text_, warnings, errors);
    return true;
  }

 private:
  /// About the memory that the library takes for it.
  static std::size_t parsed_size(std::string_view text) {
    std::size_t bytes = 4096 + 16 * text.size();
    for (std::size_t at = text.find("newmtl"); at != std::string_view::npos; at = text.find("newmtl", at + 1))
      bytes += sizeof(tinyobj::material_t);
    return bytes;
  }

  std::stringstream text_;
};

Material obj_material(const tinyobj::material_t& source, Model& model) {
  const auto color = [](const auto& rgb, double alpha) {
    return Rgba{channel_byte(rgb[0]), channel_byte(rgb[1]), channel_byte(rgb[2]), channel_byte(alpha)};
  };
  // Exporters write a black Ks by default, so it is not taken to mean "no specular colour".
  Material material{.name = source.name,
                    .diffuse = color(source.diffuse, source.dissolve),
                    .use_alpha = source.dissolve < 1 || !source.alpha_texname.empty(),
                    .two_sided = true};
  if (source.diffuse_texname.empty()) return material;
  material.texture = static_cast<int>(model.textures.size());
  model.textures.push_back({.link = std::string(trimmed(source.diffuse_texname))});
  if (source.diffuse_texopt.clamp) material.wrap_u = material.wrap_v = Wrap::Clamp;
  return material;
}

Vertex obj_corner(const tinyobj::attrib_t& lists, tinyobj::index_t index, const std::string& place) {
  const auto entry = [&](const std::vector<float>& list, int number, std::size_t width, std::string_view kind) {
    if (number < 0 || static_cast<std::size_t>(number) >= list.size() / width)
      throw Error(place,
                  fmt::format("a face uses {} {}, and the file has {}", kind, number + 1LL, list.size() / width));
    const float* first = &list[number * width];
    return glm::vec3(first[0], first[1], first[width - 1]);
  };
  Vertex vertex{.position = entry(lists.vertices, index.vertex_index, 3, "vertex")};
  if (index.normal_index != -1) vertex.normal = unit(entry(lists.normals, index.normal_index, 3, "normal"));
  if (index.texcoord_index != -1) {
    const glm::vec3 uv = entry(lists.texcoords, index.texcoord_index, 2, "texture coordinate");
    vertex.uv = {uv.x, 1 - uv.y};
  }
  if (lists.colors.size() == lists.vertices.size()) {
    const glm::vec3 color = entry(lists.colors, index.vertex_index, 3, "vertex");
    vertex.color = {channel_byte(color.x), channel_byte(color.y), channel_byte(color.z), 255};
  }
  return vertex;
}

Part obj_part(const tinyobj::attrib_t& lists, const tinyobj::shape_t& shape, int plain_material) {
  const std::string place = shape.name.empty() ? "faces" : "object " + quote(shape.name);
  const std::vector<tinyobj::index_t>& indices = shape.mesh.indices;
  std::vector<Vertex> corners;
  corners.reserve(indices.size());
  for (const tinyobj::index_t index : indices) corners.push_back(obj_corner(lists, index, place));
  if (std::ranges::count(indices, -1, &tinyobj::index_t::normal_index) > 0) make_normals(corners);

  // Meshes keep the order in which their materials are first used, since the first one chooses the specular palette.
  Part part{.name = shape.name};
  std::map<int, std::vector<std::size_t>> first_corners;
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const int material = shape.mesh.material_ids[i / 3] < 0 ? plain_material : shape.mesh.material_ids[i / 3];
    std::vector<std::size_t>& own = first_corners[material];
    if (own.empty()) {
      part.meshes.push_back({.material = material,
                             .has_colors = lists.colors.size() == lists.vertices.size(),
                             .has_uvs = indices[i].texcoord_index != -1});
    }
    own.push_back(i);
  }
  for (Mesh& mesh : part.meshes) {
    std::vector<Vertex> own;
    if (part.meshes.size() > 1) {
      own.reserve(3 * first_corners[mesh.material].size());
      for (const std::size_t i : first_corners[mesh.material]) own.insert(own.end(), &corners[i], &corners[i] + 3);
    }
    set_triangles(mesh, own.empty() ? corners : own);
    check_numbers(mesh, place);
  }
  return part;
}

}  // namespace

Model read_obj(std::string_view text, const LinkReader& read_link) {
  ObjSurvey survey(without_bom(text));
  Model model;
  ObjLibraries libraries(survey.libraries, read_link, model);
  tinyobj::attrib_t lists;
  std::vector<tinyobj::shape_t> shapes;
  std::vector<tinyobj::material_t> materials;
  std::string warnings;
  std::string errors;
  if (std::istringstream stream(std::move(survey.kept));
      !tinyobj::LoadObj(&lists, &shapes, &materials, &warnings, &errors, &stream, &libraries, true, false))
    throw Error("faces", "the model cannot be read: " + std::string(split(errors, '\n').front()));
  // The library drops a face of four or more corners that names a missing vertex, and only warns.
  if (warnings.find("Vertex indices out of bounds") != std::string::npos ||
      warnings.find("invalid vertex index") != std::string::npos)
    throw Error("faces", fmt::format("a face uses a vertex past the {} that the file has", lists.vertices.size() / 3));

  for (const tinyobj::material_t& material : materials) model.materials.push_back(obj_material(material, model));
  const int plain_material = static_cast<int>(model.materials.size());
  for (const tinyobj::shape_t& shape : shapes) {
    if (shape.mesh.indices.empty()) continue;
    model.parts.push_back(obj_part(lists, shape, plain_material));
    if (std::ranges::count(model.parts.back().meshes, plain_material, &Mesh::material) > 0)
      model.materials.resize(plain_material + 1, {.two_sided = true});
  }
  return model;
}

}  // namespace sconce
