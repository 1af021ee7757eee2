#include "core/modes/bump/room_surface.hpp"

#include "core/project/assets.hpp"

namespace sconce::bump {
namespace {

/// In 256ths. Light seldom falls square on a surface, so a full lamp is given more than 1 to show the art as drawn.
constexpr int full_gain = 300;

/// From the upper left, where pixel artists draw their own light.
const Source daylight{.position = {-(1 << 27), -(1 << 27)}, .height = 3 << 26, .gain = 230};

/// The most parts, up to those asked for, that cut the tile evenly.
Size split_tile(const Stage& stage) {
  const auto part_of = [&](int side) {
    int parts = stage.settings().number(settings::split);
    while (side % parts != 0) --parts;
    return side / parts;
  };
  return {part_of(stage.tiles.tile.width), part_of(stage.tiles.tile.height)};
}

}  // namespace

Finish finish_of(const Stage& stage, const Sheet* sheet) {
  const SettingChain chain = sheet != nullptr ? stage.settings(*sheet) : SettingChain{{&stage.project.settings}};
  Finish finish{.name = chain.text(settings::material), .green_up = chain.text(settings::green) == "up"};
  const Asset* asset = referenced_asset(stage.project, settings::material, chain);
  if (asset == nullptr && (finish.name == "auto" || std::ranges::count(settings::material.choices, finish.name) == 0))
    finish.name = sheet == nullptr || sheet->is_tileset ? "matte" : "plastic";
  const Settings values = asset != nullptr ? asset->settings : settings::built_in_material(finish.name);
  for (const auto& [setting, member] : settings::properties)
    finish.material.*member = SettingChain{{&values}}.number(setting);
  const Encoding encoding = settings::encoding_of(stage.settings());
  const int ambient = stage.settings().number(settings::ambient);
  finish.tables = stage.memo->get({"bump tables", finish.name, {static_cast<int>(encoding), ambient}}, finish.material,
                                  [&] { return Tables(finish.material, encoding, ambient); });
  return finish;
}

std::shared_ptr<const PairTable> palette_tints(const Stage& stage, const Finish& finish,
                                               const std::shared_ptr<const ArtPalette>& palette) {
  const Highlight highlight = finish.tables->highlight;
  const Memo::Slot slot{
      "palette tints", stage.room->id + '/' + stage.lone_sheet, {highlight.white, highlight.own_color}};
  return stage.memo->get(slot, palette, [&] {
    return palette->table([&](Rgba color, int light) { return tinted(color, light, highlight); });
  });
}

RoomSurface::RoomSurface(const Scene& scene, Rect area)
    : exact(scene.stage->settings().is_on(settings::exact)),
      cell(split_tile(*scene.stage)),
      lamps(lights::lamps_over(scene, area_of_influence(scene, area))),
      stage_(*scene.stage),
      ambient_(static_cast<float>(stage_.settings().number(settings::ambient)) / 255) {
  for (const lights::Lamp& lamp : lamps) {
    sources.push_back({lamp.position, stage_.settings(&lamp.light->settings).number(settings::light_height),
                       scaled(full_gain, lamp.level), lamp.stamp(grey(255))});
  }
  if (scene.room().lights.empty()) sources.push_back(daylight);
  const Encoding encoding = settings::encoding_of(stage_.settings());
  for (const Piece& piece : pieces_over(scene, area)) {
    Surface& surface =
        surfaces.emplace_back(Surface{piece, piece.pose != nullptr ? heights::pose_relief(stage_, *piece.pose)
                                                                   : heights::patch_relief(stage_, piece.bounds)});
    surface.normals = stage_.memo->get(piece.slot("packed normals", stage_), std::pair(surface.relief, encoding),
                                       [&] { return pack(surface.relief->slopes, encoding); });
    for (const Id& sheet : surface.relief->sheets) {
      const auto [entry, is_new] = finishes_.try_emplace(sheet);
      if (is_new) entry->second = finish_of(stage_, find_id(stage_.project.sheets, sheet));
      surface.finishes.push_back(&entry->second);
    }
  }
}

Point RoomSurface::lit_from(const Surface& surface, Point pixel) const {
  if (exact) return pixel;
  return (surface.piece.pose != nullptr ? surface.piece.bounds : Rect::cell(pixel / cell, cell)).centre();
}

Response RoomSurface::exact_light(const Surface& surface, Point pixel, std::span<const Source> near) const {
  const Material& material = surface.finish_at(pixel).material;
  const Normal normal = surface.relief->slopes[pixel - surface.piece.bounds.origin()].normal();
  Response sum{ambient_ * ambient_share(material, normal)};
  for (const Source& source : near) {
    const float gain = static_cast<float>(source.gain_at(pixel)) / 256;
    if (gain == 0) continue;
    const Response own = respond(material, normal, source.direction_from(pixel));
    sum = {sum.diffuse + own.diffuse * gain, sum.specular + own.specular * gain};
  }
  return {std::min(sum.diffuse, 1.0F) * most_diffuse, std::min(sum.specular, 1.0F) * most_specular};
}

void RoomSurface::for_each_light(const Surface& surface, Rect area,
                                 const std::function<void(Point, Response)>& visit) const {
  area = area & surface.piece.bounds;
  if (area.empty()) return;
  // A pixel of a sprite or a tile is lit from its centre, which may be outside the area.
  std::vector<Source> near;
  sources_reaching(sources, Rect::spanning(lit_from(surface, area.origin()), lit_from(surface, area.last())), near);
  std::pair<Point, const Finish*> last;
  ByteTable lights{};
  for (const Point p : Points(area)) {
    const Point local = p - surface.piece.bounds.origin();
    if (surface.relief->colors[local].a == 0) continue;
    if (exact) {
      visit(p, exact_light(surface, p, near));
      continue;
    }
    if (const std::pair own(lit_from(surface, p), &surface.finish_at(p)); own != last) {
      last = own;
      lights = light_of_cell(*last.second->tables, near, last.first);
    }
    const int light = lights[(*surface.normals)[local]];
    visit(p, {static_cast<float>(diffuse_of(light)), static_cast<float>(specular_of(light))});
  }
}

}  // namespace sconce::bump
