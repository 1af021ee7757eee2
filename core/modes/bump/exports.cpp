#include <fmt/format.h>

#include "core/formats/png.hpp"
#include "core/modes/bump/bump.hpp"
#include "core/modes/bump/room_surface.hpp"
#include "core/modes/json_rows.hpp"
#include "core/scene/sheet_heights.hpp"

namespace sconce::bump {
namespace {

/// A whole picture's shape. Margins and gutters are flat and at height 0.
struct Layout {
  Bitmap<Slope> slopes;
  Bitmap<Byte> heights;
};

Layout layout_of(const Stage& stage, const Sheet* sheet, const Frames& frames, heights::Edge edge) {
  if (sheet != nullptr) require_no_errors(heights::link_problems(stage, *sheet, frames));
  const heights::SheetHeights shape(stage, sheet, frames, edge);
  Layout layout{Bitmap<Slope>(frames.picture->size()), Bitmap<Byte>(frames.picture->size())};
  for (const Point frame : Points(frames.count)) {
    stage.cache->report();
    const Bitmap<Slope> slopes = shape.slopes(*stage.memo, frame);
    const Bitmap<Byte> levels = shape.heights(*stage.memo, frame);
    for (const Point p : Points(frames.grid.size)) {
      layout.slopes[frames.bounds(frame).origin() + p] = slopes[p];
      layout.heights[frames.bounds(frame).origin() + p] = levels[p];
    }
  }
  return layout;
}

template <class ColorAt>
std::string png_of(Size size, ColorAt color_at) {
  Image image(size);
  for (const Point p : Points(size)) image[p] = color_at(p);
  return write_png(image);
}

/// Godot takes a relative path from the resource's own folder. Its highlight has the power 2^(15 * shininess + 1) / 4,
/// and a shininess of 1 turns it off. Filter 1 is nearest.
std::string canvas_texture(const std::string& name, const Material& material) {
  return fmt::format(R"([gd_resource type="CanvasTexture" load_steps=4 format=3]

[ext_resource type="Texture2D" path="{0}.png" id="1"]
[ext_resource type="Texture2D" path="{0}_normal.png" id="2"]
[ext_resource type="Texture2D" path="{0}_specular.png" id="3"]

[resource]
diffuse_texture = ExtResource("1")
normal_texture = ExtResource("2")
specular_texture = ExtResource("3")
specular_shininess = {1:.3f}
texture_filter = 1
)",
                     name, material.specular == 0 ? 1.0 : (std::log2(material.sharpness) + 1) / 15);
}

/// A sheet called "a normal" must not take the name of the normal map of "a".
class MapNames {
 public:
  std::string make(std::string_view sheet) {
    while (true) {
      const std::string name = symbols_.make(sheet);
      const std::array stems{name, name + "_normal", name + "_height", name + "_specular"};
      if (std::ranges::any_of(stems, [&](const std::string& stem) { return stems_.contains(stem); })) continue;
      stems_.insert(stems.begin(), stems.end());
      return stems[0];
    }
  }

 private:
  SymbolMaker symbols_;
  std::set<std::string> stems_;
};

std::vector<OutputFile> export_maps(const ExportJob& job, bool for_godot) {
  if (job.project.sheets.empty()) throw Error("there is no sheet to make maps of; import the art as a sheet");
  std::vector<OutputFile> files;
  MapNames names;
  const std::vector<Scene> sheets = job.sheets();
  for (const Scene& scene : sheets) {
    report_reaching(scene, sheets);
    const Sheet& sheet = *scene.poses.front().sheet;
    const Frames& frames = *scene.poses.front().frames;
    const Image& art = frames.picture->colors;
    const Layout layout = layout_of(*scene.stage, &sheet, frames,
                                    heights::edge_of(*scene.stage, &sheet, scene.stage->sheets.at(sheet.id)));
    const Finish finish = finish_of(*scene.stage, &sheet);
    const std::string name = names.make(sheet.id);
    files.push_back({name + "_normal.png", png_of(art.size(), [&](Point p) {
                       return normal_color(layout.slopes[p].normal(), for_godot || finish.green_up);
                     })});
    files.push_back({name + "_height.png", png_of(art.size(), [&](Point p) { return grey(layout.heights[p]); })});
    files.push_back({name + "_specular.png", png_of(art.size(), [&](Point p) {
                       const int own = finish.material.metallic;
                       return by_channel(grey(0), art[p], [&](int, int value) {
                         return art[p].a == 0
                                    ? 0
                                    : ((255 * (100 - own) + value * own) * finish.material.specular + 5000) / 10000;
                       });
                     })});
    if (!for_godot) continue;
    files.push_back({name + ".png", write_png(art)});
    files.push_back({name + ".tres", canvas_texture(name, finish.material)});
  }
  return files;
}

}  // namespace

std::vector<OutputFile> export_normal_maps(const ExportJob& job) { return export_maps(job, false); }
std::vector<OutputFile> export_godot(const ExportJob& job) { return export_maps(job, true); }

void add_tables(const Scene& scene, TableSet& tables) {
  const Stage& stage = *scene.stage;
  const auto palette = art_palette(stage, false);
  const bool keeps_palette = stage.settings().is_on(settings::keep_palette);
  std::set<std::string> materials;
  for (const StageArt& art : art_of(stage)) {
    const Finish finish = finish_of(stage, art.sheet);
    const Layout layout = layout_of(stage, art.sheet, heights::plain_frames(*art.tileset),
                                    heights::edge_of(stage, art.sheet, *art.tileset));
    tables.add("normals " + art.name, "[y][x]: a packed normal.", pack(layout.slopes, finish.tables->encoding));
    if (!materials.insert(finish.name).second) continue;
    const std::string material = symbol_of(finish.name);
    tables.add("bump light " + material, "[packed light direction][packed normal]: 6.2 light.", finish.tables->light);
    tables.add("bump ambient " + material, "[packed normal]: 6.2 light where no light falls.", finish.tables->unlit);
    PairTable tints;
    fill_tint_table(finish.tables->highlight, tints);
    tables.add("bump tint " + material, "[6.2 light][channel]: the channel to show.", tints);
    // Added shades come after the art's own entries, so these hold for the exported palette either way.
    if (keeps_palette)
      tables.add("bump shade " + material, "[6.2 light][index]: the index to show.",
                 *palette_tints(stage, finish, palette));
  }
}

void describe(std::span<const Scene> scenes, Json& document) {
  Json rooms = Json::array();
  Json sheets = Json::array();
  for (const Scene& scene : scenes) {
    if (!scene.shows_lone_sheet()) {
      rooms.push_back(lights::describe(scene, mode().info.settings));
      continue;
    }
    const Finish finish = finish_of(*scene.stage, scene.poses.front().sheet);
    Json values = Json::object();
    for (const auto& [setting, member] : settings::properties)
      values[std::string(setting.key)] = finish.material.*member;
    sheets.push_back({{"id", scene.stage->lone_sheet}, {"material", finish.name}, {"settings", std::move(values)}});
  }
  document["bump"] = {{"sheets", std::move(sheets)}, {"rooms", std::move(rooms)}};
}

}  // namespace sconce::bump
