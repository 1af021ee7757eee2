#include "core/modes/lantern/import.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/any_picture.hpp"
#include "core/modes/lantern/folder.hpp"
#include "core/modes/lantern/model_view.hpp"
#include "core/modes/lantern/settings.hpp"
#include "core/project/assets.hpp"

namespace sconce::lantern {
namespace {

/// "pl" for PL_50B.BIN, PL1A0B.BIN and night.pl. Empty where the name does not say.
std::string kind_by_name(const Path& file) {
  const std::string name = lowercase(to_text(file.filename()));
  for (const std::string kind : {"pl", "sl"}) {
    if (name.starts_with(kind + "_") || name.starts_with(kind + "1") || name.ends_with(fmt::format(".{}", kind)))
      return kind;
  }
  return {};
}

bool is_sl_file(const Path& file, std::size_t size) {
  // The game's size, and the one that PL Tool saves.
  return kind_by_name(file).empty() ? size == 0x600 || size == 0x5D4 : kind_by_name(file) == "sl";
}

bool is_palette_picture(const Path& file, ArtCache& cache) {
  if (kind_by_name(file) != "pl" || extension_of(file) != ".png") return false;
  const Size size = cache.picture(file)->size();
  return size.width == 512 && size.height <= pl::most_pairs + 1;
}

void put(Settings& settings, const Setting& setting, SettingValue value) {
  settings[std::string(setting.key)] = std::move(value);
}

/// The other of a PL file and its SL file, if it lies beside this one.
Path partner_of(const Path& file) {
  const std::string kind = kind_by_name(file);
  if (kind.empty() || is_picture_file(file)) return {};
  const std::string other = kind == "pl" ? "SL" : "PL";
  const std::string name = extension_of(file) == fmt::format(".{}", kind) ? to_text(file.stem()) + "." + other
                                                                          : name_as(other, to_text(file.filename()));
  Path partner = find_link(file.parent_path(), name);
  std::error_code error;
  return std::filesystem::exists(partner, error) ? partner : Path();
}

Id import_palettes(Project& project, const Path& file, ArtCache& /*cache*/) {
  Settings own;
  load_palettes(own, file);
  if (const Path partner = partner_of(file); !partner.empty()) load_palettes(own, partner);
  // A light alone would show nothing on neutral palettes.
  if (!own.contains(settings::pl.key) && !own.contains(settings::edits.key))
    put(own, settings::edits, to_text(daylight_edits()));
  std::string name = to_text(file.stem());
  if (kind_by_name(file) == "sl" && extension_of(file) != ".sl") name = name_as("PL", name);
  for (const auto& asset : project.assets) {
    if (asset->name == name && asset->settings == own) return asset->id;
  }
  return add_asset(project, settings::palettes_kind, name, std::move(own), settings::palettes.choices).id;
}

/// A model's pictures are often beside it with nothing that links them: in a folder of its name, or as one picture
/// whose name begins like its own.
void link_nearby_textures(const Path& file, const Model& model, Settings& own) {
  if (!model.textures.empty()) return;
  const auto first_word = [](const Path& path) {
    return lowercase(split(split(to_text(path.stem()), '_').front(), '-').front());
  };
  if (std::ranges::any_of(model.materials, [](const Material& material) { return material.texture.has_value(); })) {
    for (const std::string& name : {to_text(file.stem()), std::string("textures")}) {
      if (const Path folder = find_link(file.parent_path(), name); !pictures_in(folder).empty())
        return put(own, settings::texture_folder, Link{folder});
    }
    return;
  }
  std::vector<Path> pictures = pictures_in(file.parent_path());
  std::erase_if(pictures, [&](const Path& picture) {
    return first_word(picture) != first_word(file) ||
           lowercase(to_text(picture.stem())).find("tex") == std::string::npos;
  });
  if (pictures.size() == 1 && model.parts.front().meshes.front().has_uvs)
    put(own, settings::texture, Link{pictures.front()});
}

Id import_model(Project& project, const Path& file, ArtCache& cache) {
  for (const auto& asset : project.assets) {
    if (SettingChain{{&asset->settings}}.path(settings::model) == file) return asset->id;
  }
  Settings own;
  put(own, settings::model, Link{file});
  Asset& asset = add_asset(project, settings::model_kind, to_text(file.stem()), own, settings::preview.choices);
  const auto loaded = load_model(asset, cache);
  if (loaded->failure) throw Error(*loaded->failure);
  link_nearby_textures(file, *loaded->model, asset.settings);
  return asset.id;
}

Image model_thumbnail(const Scene& scene) {
  ModelView view(scene);
  view.camera = {};
  view.size = {176, 128};
  if (scene.asset()->kind == settings::model_kind.id) view.lighting.backdrop = {};
  Image image;
  view.draw(Rect::of(view.size), image);
  return image;
}

}  // namespace

std::vector<SubjectKind> subject_kinds() {
  return {{.asset = &settings::model_kind,
           .heading = "Models",
           .endings = settings::model.choices,
           .import = import_model,
           .link_problems = [](const Stage& stage) { return load_model(**stage.asset, *stage.cache)->problems; },
           .thumbnail = model_thumbnail,
           .built_in = settings::shape.choices},
          {.asset = &settings::palettes_kind,
           .heading = "Palettes",
           .endings = {".bin", ".pl", ".sl"},
           .also_takes = is_palette_picture,
           .import = import_palettes,
           .thumbnail = model_thumbnail,
           .starts_as = "daylight"}};
}

void load_palettes(Settings& palettes, const Path& file) {
  in_file(to_text(file), [&] {
    std::string bytes = read_file(file);
    if (is_picture_file(file)) {
      const Image picture = read_picture(bytes).colors;
      const PaletteFile before(palettes);
      if (picture.size().width != 512) {
        Edits edits = before.edits;
        edits[{}] = Edit::drawing(before.imported_ramp({}), pl::from_strip(picture));
        return put(palettes, settings::edits, to_text(edits));
      }
      bytes = pl::write(pl::from_picture(picture), before.order);
      // A picture's alpha may be anything, which would mislead a guess at the order.
      put(palettes, settings::byte_order, before.order == pl::ByteOrder::GameCube ? "gamecube" : "dreamcast");
    } else if (is_sl_file(file, bytes.size())) {
      put(palettes, settings::sl, hex_lines(sl::File(bytes, {}).bytes({})));
      for (const Setting* edit : {&settings::angles, &settings::ninja}) palettes.erase(std::string(edit->key));
      return;
    } else {
      palettes.erase(std::string(settings::byte_order.key));
    }
    put(palettes, settings::pl, hex_lines(pl::write(pl::read(bytes, {}), {})));
    palettes.erase(std::string(settings::edits.key));
  });
}

std::string name_as(std::string_view letters, std::string_view name) {
  const std::string start = lowercase(name.substr(0, 3));
  const bool follows_scheme = start == "pl_" || start == "sl_" || start == "pl1" || start == "sl1";
  return std::string(letters) + (follows_scheme ? std::string(name.substr(2)) : fmt::format("_{}", name));
}

}  // namespace sconce::lantern
