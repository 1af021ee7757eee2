#include "core/modes/lantern/lighting.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/formats/model.hpp"
#include "core/modes/lantern/settings.hpp"

namespace sconce::lantern {
namespace {

/// Pairs that a file lacks are neutral on the Dreamcast. The mod leaves them black, and reads a tail as colours.
Pairs loaded_pairs(const PaletteFile& file, Renderer renderer) {
  Pairs pairs;
  pairs.fill(pl::neutral_pair());
  if (renderer == Renderer::Dreamcast) {
    std::ranges::copy(file.edited.pairs, pairs.begin());
    return pairs;
  }
  std::string bytes = pl::write(file.edited, file.order);
  bytes.resize(pl::most_pairs * pl::pair_bytes);
  std::ranges::copy(pl::read(bytes, file.order).pairs, pairs.begin());
  return pairs;
}

std::shared_ptr<const Pairs> pairs_of(const Stage& stage, const Asset& palettes, Renderer renderer) {
  const auto file = palette_file(stage, palettes);
  return stage.memo->get({"lantern pairs", palettes.id, {}}, std::pair{file, renderer},
                         [&] { return loaded_pairs(*file, renderer); });
}

/// Ambient and Lambert light, with a highlight where the surface faces the light. The library's own is not known.
pl::Pair ninja_pair(const sl::File& light) {
  const auto tinted = [&](double strength) {
    return Rgba{channel_byte(light.value(sl::Value::Red) * strength),
                channel_byte(light.value(sl::Value::Green) * strength),
                channel_byte(light.value(sl::Value::Blue) * strength), 255};
  };
  pl::Pair pair;
  for (int i = 0; i < std::ssize(pair.diffuse); ++i) {
    const double facing = std::max(0.0, 1 - i / 127.5);
    pair.diffuse[i] = tinted(light.value(sl::Value::Ambient) + light.value(sl::Value::Diffuse) * facing);
    pair.specular[i] = tinted(light.value(sl::Value::Specular) * std::pow(facing, 17));
  }
  return pair;
}

}  // namespace

Renderer renderer_of(const Stage& stage) {
  return stage.settings().text(settings::renderer) == "mod" ? Renderer::Mod : Renderer::Dreamcast;
}

Lighting::Lighting(const Scene& scene) : renderer(renderer_of(*scene.stage)) {
  const Stage& stage = *scene.stage;
  const Asset palettes = palettes_of(stage);
  const SettingChain chain{{&palettes.settings}};
  file = palette_file(stage, palettes);
  pairs = *pairs_of(stage, palettes, renderer);
  direction = sl::direction(file->light.angles());
  backdrop = chain.rgb(settings::backdrop);
  if (chain.text(settings::blend) == "none") return;
  const bool has_other = chain.text(settings::blend) == "files";
  const auto other =
      pairs_of(stage, has_other ? palettes_named(stage.project, settings::blend_file, chain) : palettes, renderer);
  apply_blend(chain, renderer, blend_share(chain, renderer, scene.tick), *other, pairs);
}

pl::Pair shading_of(const Lighting& lighting, Selection selection, std::string_view view) {
  pl::Pair pair = pl::neutral_pair();
  if (view == show::unlit) return pair;
  const Pairs& pairs = lighting.pairs;
  const auto ninja = view == show::ninja ? std::optional(ninja_pair(lighting.file->light)) : std::nullopt;
  if (selection.diffuse) pair.diffuse = (ninja ? *ninja : pairs[*selection.diffuse]).diffuse;
  if (selection.specular && !ninja) pair.specular = pairs[*selection.specular].specular;
  // An even specular pair is what ignore-specular chooses.
  if (ninja && selection.specular.value_or(0) % 2 == 1) pair.specular = ninja->specular;
  if (show::has_art(view)) return pair;

  // The other views multiply the art by black and add what they show, so that the art still gives the outline.
  for (int i = 0; i < std::ssize(pair.diffuse); ++i) {
    const auto level = static_cast<std::uint8_t>(255 - i);
    if (view == show::index) pair.specular[i] = {level, level, level, 255};
    if (view == show::diffuse) pair.specular[i] = pair.diffuse[i];
    if (view == show::palettes) pair.specular[i] = color_between(color_code(selection), {0, 0, 0, 255}, i, 640);
  }
  pair.diffuse.fill({0, 0, 0, 255});
  return pair;
}

Rgba color_code(Selection selection) {
  // Neighbouring pairs share a light type, and so a family of hues.
  constexpr std::array<Rgba, pl::most_pairs> by_specular{{{72, 187, 120, 255},
                                                          {190, 235, 90, 255},
                                                          {80, 130, 240, 255},
                                                          {99, 215, 245, 255},
                                                          {235, 80, 90, 255},
                                                          {255, 160, 60, 255},
                                                          {160, 120, 245, 255},
                                                          {245, 140, 205, 255}}};
  constexpr Rgba white{255, 255, 255, 255};
  if (!selection.specular && !selection.diffuse) return white;
  if (!selection.specular) return color_between(by_specular[*selection.diffuse], {96, 96, 96, 255}, 1, 2);
  return color_between(by_specular[*selection.specular], white, selection.diffuse ? 0 : 1, 2);
}

std::string to_text(Selection selection) {
  if (!selection.diffuse && !selection.specular) return "ignores light";
  return (selection.diffuse ? fmt::format("diffuse {}", *selection.diffuse) : "white diffuse") +
         (selection.specular ? fmt::format(", specular {}", *selection.specular) : ", no specular");
}

Explanation explanation_of(const Lighting& lighting, Selection selection, int index, std::string_view what) {
  const pl::Pair pair = shading_of(lighting, selection, {});
  const std::string diffuse = to_hex(pair.diffuse[index]);
  const std::string specular = to_hex(pair.specular[index]);
  Explanation result{
      fmt::format("{}: {}; index {} multiplies by {} and adds {}", what, to_text(selection), index, diffuse, specular),
      {{"/index", index}, {"/diffuse/color", diffuse}, {"/specular/color", specular}}};
  for (const auto& [pointer, number] :
       {std::pair{"/diffuse/pair", selection.diffuse}, {"/specular/pair", selection.specular}})
    result.facts.push_back(number ? Explanation::Fact{pointer, *number} : Explanation::Fact{pointer, nullptr});
  return result;
}

}  // namespace sconce::lantern
