#include "core/modes/lantern/model_view.hpp"

#include <fmt/format.h>

#include <glm/geometric.hpp>

#include "core/base/text.hpp"
#include "core/modes/lantern/settings.hpp"

namespace sconce::lantern {

ModelView::ModelView(const Scene& scene)
    : lighting(scene), asset(model_of(*scene.stage)), loaded(load_model(asset, *scene.stage->cache)), show(scene.show) {
  const SettingChain project = scene.stage->settings();
  const SettingChain own{{&asset.settings}};
  materials =
      changed_materials(loaded->model->materials, parse_flags(own.text(settings::materials)).value_or(FlagChanges{}));
  camera = parse_camera(project.text(settings::camera)).value_or(Camera{});
  size = {project.pair(settings::size).x, project.pair(settings::size).y};
  for (std::size_t i = 0; i < materials.size(); ++i)
    textured_.push_back(materials[i].texture || loaded->textures[i] || project.text(settings::untextured) == "white");
  light_type_ = parse_number<int>(own.text(settings::light_type));
  bilinear_ = project.is_on(settings::smooth_textures);
}

std::vector<Selection> ModelView::selections(const Part& part) const {
  return select_palettes(part, materials, textured_, light_type_.value_or(part.light_type.value_or(0)),
                         lighting.renderer);
}

int ModelView::index_of(const Vertex& vertex) const {
  return brightness_index(glm::dot(vertex.normal, lighting.direction), lighting.renderer);
}

Surface ModelView::surface_of(const Mesh& mesh) const {
  const Material& material = materials[mesh.material];
  const Picture* texture = mesh.has_uvs || material.environment ? loaded->textures[mesh.material].get() : nullptr;
  Surface surface{.texture = texture != nullptr ? &texture->colors : nullptr,
                  .wrap_u = material.wrap_u,
                  .wrap_v = material.wrap_v,
                  .bilinear = bilinear_,
                  .two_sided = material.two_sided};
  if (!material.use_alpha) return surface;
  if (material.alpha_cutoff > 0 || !show::has_art(show)) {
    // In a view of the lighting, a blend of two surfaces would stand for neither.
    surface.blend = Surface::Blend::Cutout;
    surface.least_alpha = material.alpha_cutoff > 0 ? material.alpha_cutoff : 112;
  } else {
    surface.blend = material.additive ? Surface::Blend::Add : Surface::Blend::Over;
  }
  return surface;
}

void ModelView::shade(const Mesh& mesh, Selection selection, const pl::Pair& shading,
                      std::vector<ClipVertex>& out) const {
  const Material& material = materials[mesh.material];
  // The Dreamcast ignores the colours of materials and vertices. The mod tints by them, but not by the stock grey.
  const bool tints =
      (lighting.renderer == Renderer::Mod && show != show::index && show != show::specular && show != show::palettes) ||
      show == show::unlit;
  const Projection projection(camera, loaded->extent, size);
  const glm::mat3 axes = camera.axes();
  out.resize(mesh.vertices.size());
  for (std::size_t i = 0; i < out.size(); ++i) {
    const Vertex& vertex = mesh.vertices[i];
    const int index = index_of(vertex);
    const auto channels = [](Rgba color) { return glm::vec3(color.r, color.g, color.b); };
    glm::vec3 diffuse = channels(shading.diffuse[index]);
    glm::vec3 specular = channels(shading.specular[index]);
    const Rgba tint = tints && mesh.has_colors ? vertex.color : material.diffuse;
    if (tints && !(selection.diffuse && channels(tint) == glm::vec3(0xB2)))
      (show == show::diffuse ? specular : diffuse) *= channels(tint) / 255.0F;
    const glm::vec2 uv =
        material.environment ? 0.5F + glm::vec2(vertex.normal * axes) * glm::vec2(0.5F, -0.5F) : vertex.uv;
    out[i] = projection.project(vertex.position);
    out[i].varyings = {uv.x,       uv.y,       diffuse.r, diffuse.g, diffuse.b, static_cast<float>(tint.a),
                       specular.r, specular.g, specular.b};
  }
}

Rasteriser ModelView::rasterised(Rect area) const {
  Rasteriser rasteriser(area, Projection(camera, loaded->extent, size).near_distance());
  std::size_t vertex_count = 0;
  std::size_t index_count = 0;
  for (const Part& part : loaded->model->parts) {
    for (const Mesh& mesh : part.meshes) {
      vertex_count += mesh.vertices.size();
      index_count += mesh.indices.size();
    }
  }
  rasteriser.reserve(vertex_count, index_count / 3);

  Lighting lit = lighting;
  if (solo) lit.pairs.fill(*solo);
  std::map<Selection, pl::Pair> shadings;
  std::vector<ClipVertex> vertices;
  for (const Part& part : loaded->model->parts) {
    const std::vector<Selection> chosen = selections(part);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      if (!shadings.contains(chosen[i])) shadings[chosen[i]] = shading_of(lit, chosen[i], show);
      shade(part.meshes[i], chosen[i], shadings[chosen[i]], vertices);
      rasteriser.add(vertices, part.meshes[i].indices, surface_of(part.meshes[i]));
    }
  }
  return rasteriser;
}

void ModelView::draw(Rect area, Image& out) const {
  rasterised(area).draw(show.empty() || show == show::ninja ? lighting.backdrop : Rgba{}, out);
}

std::optional<ModelView::Probe> ModelView::probe(Point pixel) const {
  // As in the view of the index, a faint surface such as a shadow is looked through.
  ModelView levels = *this;
  levels.show = show::index;
  auto hit = levels.rasterised(Rect::at(pixel, {1, 1})).pick(pixel);
  if (!hit) return std::nullopt;
  const std::vector<Part>& parts = loaded->model->parts;
  Probe result;
  for (; hit->batch >= std::ssize(parts[result.part].meshes); ++result.part)
    hit->batch -= static_cast<int>(parts[result.part].meshes.size());
  const Mesh& mesh = parts[result.part].meshes[hit->batch];
  result.material = mesh.material;
  result.selection = selections(parts[result.part])[hit->batch];
  std::array<ClipVertex, 3> corners;
  for (int i = 0; i < 3; ++i) {
    const Vertex& vertex = mesh.vertices[mesh.indices[3 * hit->triangle + i]];
    corners[i] = Projection(camera, loaded->extent, size).project(vertex.position);
    result.corners[i] = index_of(vertex);
  }
  const auto [a, b, c] = result.corners;
  const auto [low, high] = std::minmax({a, b, c});
  result.index = static_cast<int>(
      std::lround(std::clamp<double>(glm::dot(corner_weights(corners, pixel), glm::dvec3(a, b, c)), low, high)));
  return result;
}

Explanation ModelView::explain(const Probe& found) const {
  const std::string& name = loaded->model->parts[found.part].name;
  Explanation result =
      explanation_of(lighting, found.selection, found.index,
                     fmt::format("{}, material {}", name.empty() ? "model" : quote(name), found.material));
  result.facts.insert(result.facts.end(), {{"/part", name}, {"/material", found.material}});
  for (int i = 0; i < 3; ++i) result.facts.push_back({fmt::format("/corner_indices/{}", i), found.corners[i]});
  return result;
}

}  // namespace sconce::lantern
