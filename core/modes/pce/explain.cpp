#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/pce/pce.hpp"
#include "core/modes/pce/screen.hpp"

namespace sconce::pce {
namespace {

using Facts = std::vector<Explanation::Fact>;

std::string change_in_words(int offset) {
  if (offset == 0) return "as drawn";
  return fmt::format("{} {}", std::abs(offset), offset < 0 ? "darker" : "brighter");
}

std::string tile_in_words(const TileLight& tile, int offset) {
  std::string source = "no light on this screen";
  if (tile.light != nullptr) {
    source = fmt::format("{} from {}", counted(tile.distance, "tile"), quote(tile.light->name));
    if (tile.light->strength != 0) source += fmt::format(" after its strength of {}", tile.light->strength);
  }
  return fmt::format("{}: palette {}, {}", tile.painted ? "painted by hand" : source, tile.palette,
                     change_in_words(offset));
}

Explanation explain_tile(const Scene& scene, const Screen& screen, Point pixel) {
  const TileLight& tile = screen.light.tile_at(pixel);
  const int offset = screen.light.offset(tile.palette);
  const Point place = screen.light.bounds.origin() / screen_size;
  const int index =
      (*screen_indices(*scene.stage, place))[screen.light.bounds.clamp(pixel) - screen.light.bounds.origin()];
  Explanation result{tile_in_words(tile, offset),
                     {{"/screen/0", place.x},
                      {"/screen/1", place.y},
                      {"/flicker", screen.light.flicker},
                      {"/shown", index == 0 ? "backdrop" : "tile"},
                      {"/word", color_word(screen.tile_palettes[tile.palette][index])},
                      {"/tile/light", nullptr},
                      {"/tile/distance", nullptr},
                      {"/tile/palette", tile.palette},
                      {"/tile/painted", tile.painted},
                      {"/tile/offset", offset},
                      {"/tile/index", index},
                      {"/tile/base", to_hex(shown(screen.tile_colors->base[index]))}}};
  if (tile.light != nullptr)
    result.facts.insert(result.facts.end(), {{"/tile/light", tile.light->id}, {"/tile/distance", tile.distance}});
  if (index == 0)
    result.summary +=
        scene.shows_lone_sheet() ? "; this pixel is clear" : "; index 0 is the backdrop, which ignores light";
  return result;
}

void add_blocks(const Sprite& sprite, Facts& facts) {
  facts.insert(facts.end(),
               {{"/actor/id", sprite.pose->actor->id}, {"/actor/accent_offset", sprite.light.accent_offset}});
  for (int i = 0; i < sprite.frame->colors->blocks(); ++i) {
    const BlockLight& block = sprite.light.blocks[i];
    const std::string at = fmt::format("/actor/blocks/{}/", i);
    facts.insert(facts.end(), {{at + "distance", nullptr},
                               {at + "offset", block.offset},
                               {at + "anchor/0", block.anchor.x},
                               {at + "anchor/1", block.anchor.y}});
    if (sprite.light.tile.light != nullptr) facts.push_back({at + "distance", block.distance});
  }
}

void explain_sprite_pixel(const Screen& screen, const Sprite& sprite, int value, Explanation& result) {
  const int layer = MaskedFrame::layer_of(value);
  const int index = MaskedFrame::index_of(value);
  result.facts.insert(result.facts.end(), {{"/shown", "actor"},
                                           {"/word", color_word(screen.sprite_palettes[sprite.palette + layer][index])},
                                           {"/actor/palette", sprite.palette + layer},
                                           {"/actor/index", index},
                                           {"/actor/base", to_hex(shown(sprite.frame->colors->base(layer)[index]))}});
  const std::string name = quote(sprite.pose->actor->name);
  if (sprite.frame->block_of(value) == 0) {
    result.summary = fmt::format("{} accent, lit as the tile under its centre: {}", name,
                                 change_in_words(sprite.light.accent_offset));
    return;
  }
  const BlockLight& block = sprite.light.blocks[index - 1];
  const Light* light = sprite.light.tile.light;
  const std::string source = light == nullptr
                                 ? "with no light"
                                 : fmt::format("{} from {}", counted(block.distance, "pixel"), quote(light->name));
  result.summary = fmt::format("{} block {}, {}: {}", name, index, source, change_in_words(block.offset));
}

}  // namespace

Explanation explain(const Scene& scene, Point pixel) {
  const Screen screen = build_screen(scene, scene.shows_lone_sheet() ? Point{} : pixel / screen_size);
  Explanation result = explain_tile(scene, screen, pixel);
  // The actor that shows here, or else the front one whose frame covers the place.
  const Sprite* subject = nullptr;
  int value = 0;
  for (const Sprite& sprite : screen.sprites) {
    if (!sprite.pose->bounds.contains(pixel)) continue;
    const int own = sprite.palette < 0 ? 0 : sprite.pixel_at(pixel);
    if (own == 0 && value != 0) continue;
    subject = &sprite;
    value = own;
  }
  if (subject == nullptr) return result;
  add_blocks(*subject, result.facts);
  if (value != 0) {
    explain_sprite_pixel(screen, *subject, value, result);
  } else if (subject->frame->pixels[subject->pose->frame_pixel(pixel)] != 0) {
    result.summary =
        fmt::format("{} is not shown here: {}", quote(subject->pose->actor->name),
                    subject->palette < 0 ? "every sprite palette is taken" : "this line has over 16 sprite cells");
  }
  return result;
}

}  // namespace sconce::pce
