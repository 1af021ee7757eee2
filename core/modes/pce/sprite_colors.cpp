#include "core/modes/pce/sprite_colors.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/overrides.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

using Role = SpriteColors::Role;

/// Everything that a sprite's colours depend on.
struct Request {
  Frames art;
  Rect frames;
  std::string gradient;
  std::string second_gradient;
  int mask_side = 3;
  bool masked = false;
  Overrides overrides;

  bool operator==(const Request&) const = default;
};

int key_of(const Picture& picture, Point pixel) {
  return picture.indexed() ? picture.indices[pixel] : color_bin(picture.colors[pixel]);
}

/// How one palette entry, or one colour of true-colour art, is used.
struct Use {
  Rgba color;
  std::int64_t pixels = 0;
  std::int64_t on_edge = 0;
};
/// By key.
using Uses = std::map<int, Use>;

Uses count_uses(const Request& request) {
  const Picture& picture = *request.art.picture;
  // Console art often has no alpha at all, and means index 0 as clear.
  const bool zero_is_clear = picture.indexed() && std::ranges::all_of(picture.palette, &Rgba::visible);
  const auto drawn = [&](Point p) {
    return picture.colors[p].visible() && (!zero_is_clear || picture.indices[p] != 0);
  };
  Uses uses;
  for (const Point frame : Points(request.frames)) {
    const Rect bounds = request.art.bounds(frame);
    const auto outside = [&](Point p) { return !bounds.contains(p) || !drawn(p); };
    for (const Point p : Points(bounds)) {
      if (!drawn(p)) continue;
      Use& use = uses.try_emplace(key_of(picture, p), Use{request.overrides.applied(picture.colors[p], linear_ramp)})
                     .first->second;
      ++use.pixels;
      use.on_edge +=
          int{outside({p.x - 1, p.y}) || outside({p.x + 1, p.y}) || outside({p.x, p.y - 1}) || outside({p.x, p.y + 1})};
    }
  }
  return uses;
}

/// The colour with the most pixels inside the silhouette. An outline lies mostly on its edge, or is nearly black.
Color9 main_color(const Uses& uses) {
  std::map<Color9, Use> totals;
  for (const auto& [key, use] : uses) {
    totals[Color9::from(use.color)].pixels += use.pixels;
    totals[Color9::from(use.color)].on_edge += use.on_edge;
  }
  const auto best = std::ranges::max_element(totals, {}, [](const auto& entry) {
    const auto& [color, use] = entry;
    const bool nearly_black = std::max({color.r, color.g, color.b}) <= 1;
    return std::tuple{!nearly_black, use.on_edge * 2 <= use.pixels, use.pixels - use.on_edge, use.pixels};
  });
  return best == totals.end() ? Color9{} : best->first;
}

struct Choice {
  Color9 color;
  /// Set where one palette entry was named.
  std::optional<int> entry;
};

/// Empty where the setting names no colour that the frames have.
std::optional<Choice> find_choice(const std::string& name, const Request& request, const Uses& uses) {
  const Picture& picture = *request.art.picture;
  if (name.starts_with('@')) {
    const auto found = uses.find(*parse_number<int>(name.substr(1)));
    if (!picture.indexed() || found == uses.end()) return std::nullopt;
    return Choice{Color9::from(found->second.color), found->first};
  }
  auto color = parse_hex(name);
  if (color) color = request.overrides.applied(*color, linear_ramp);
  const auto matches = [&](const auto& entry) { return Color9::from(entry.second.color) == Color9::from(*color); };
  if (!color || !std::ranges::any_of(uses, matches)) return std::nullopt;
  return Choice{Color9::from(*color)};
}

bool looks_masked(const Picture& picture, const Uses& uses) {
  constexpr int blocks = 9;
  const Palette& palette = picture.palette;
  if (palette.size() <= blocks || std::count(palette.begin() + 1, palette.begin() + 1 + blocks, palette[1]) != blocks)
    return false;
  // A short palette padded with entry 1's colour is not a mask: a mask uses the later blocks.
  return uses.upper_bound(1) != uses.upper_bound(blocks);
}

void read_masked(const Request& request, const Uses& uses, SpriteColors& result) {
  Palette palette = request.art.picture->palette;
  for (Rgba& color : palette) color = request.overrides.applied(color, linear_ramp);
  result.masked_in_source = true;
  result.gradients = {
      Color9::from(parse_hex(request.gradient).value_or(palette[std::min<std::size_t>(1, palette.size() - 1)]))};
  for (int index = 1; index < std::min<int>(palette_size, static_cast<int>(palette.size())); ++index) {
    const bool is_block = index <= result.blocks();
    const Role role = is_block ? Role{Role::Kind::Gradient, 0, static_cast<std::uint8_t>(index)}
                               : Role{Role::Kind::Accent, static_cast<std::uint8_t>(result.accents.size())};
    if (!is_block) result.accents.push_back(Color9::from(palette[index]));
    if (uses.contains(index)) result.roles[index] = role;
  }
}

std::vector<Choice> choose_gradients(const Request& request, const Uses& uses, std::vector<std::string>& complaints) {
  const auto find = [&](const std::string& name, const Setting& setting) {
    const auto choice = find_choice(name, request, uses);
    if (!choice && name != to_text(setting.fallback))
      complaints.push_back(fmt::format("{} is {}, which the art does not use; pick another", setting.key, name));
    return choice;
  };
  std::vector<Choice> chosen{find(request.gradient, settings::gradient).value_or(Choice{main_color(uses)})};
  if (const auto second = find(request.second_gradient, settings::second_gradient)) {
    if (second->color == chosen[0].color) {
      complaints.emplace_back("the second gradient is the same colour as the first; pick another");
    } else {
      chosen.push_back(*second);
    }
  }
  return chosen;
}

void fit_unmasked(const Request& request, const Uses& uses, SpriteColors& result) {
  const std::vector<Choice> chosen = choose_gradients(request, uses, result.complaints);
  for (const Choice& choice : chosen) result.gradients.push_back(choice.color);
  Census census;
  for (const auto& [key, use] : uses) census.add(use.color, use.pixels);
  const int most_accents = result.layers() * result.accents_per_layer();
  result.fit = fit_colors(census, result.layers() + most_accents, linear_ramp,
                          request.overrides.pins(census, result.gradients, result.layers() + most_accents));
  result.accents.assign(result.fit.colors.begin() + result.layers(), result.fit.colors.end());

  for (const auto& [key, use] : uses) {
    const int slot = result.fit.slot(use.color);
    // An entry that merely equals the chosen one stays flat, if an accent is free for it.
    const bool is_twin = slot < result.layers() && chosen[slot].entry.value_or(key) != key &&
                         Color9::from(use.color) == chosen[slot].color;
    if (is_twin && std::ssize(result.accents) < most_accents &&
        std::ranges::count(result.accents, chosen[slot].color) == 0) {
      result.accents.push_back(chosen[slot].color);
    }
    const auto accent = std::ranges::find(result.accents, result.fit.colors[slot]);
    const bool is_accent = (slot >= result.layers() || is_twin) && accent != result.accents.end();
    result.roles[key] = is_accent ? Role{Role::Kind::Accent, static_cast<std::uint8_t>(accent - result.accents.begin())}
                                  : Role{Role::Kind::Gradient, static_cast<std::uint8_t>(slot)};
  }
}

SpriteColors sort_colors(const Request& request) {
  const Picture& picture = *request.art.picture;
  const Uses uses = count_uses(request);
  SpriteColors result{.mask_side = request.mask_side,
                      .frames = request.frames,
                      .roles = std::vector<Role>(picture.indexed() ? 256 : color_bins)};
  const bool fits_one_palette = picture.indexed() && uses.lower_bound(palette_size) == uses.end();
  if (fits_one_palette && (request.masked || looks_masked(picture, uses))) {
    if (!request.masked) result.mask_side = 3;
    read_masked(request, uses, result);
    return result;
  }
  if (request.masked)
    result.complaints.emplace_back(
        "it is marked as already masked, which needs an indexed PNG that uses entries 0-15 only");
  fit_unmasked(request, uses, result);
  return result;
}

}  // namespace

Role SpriteColors::role(const Picture& picture, Point pixel) const {
  return picture.colors[pixel].visible() ? roles[key_of(picture, pixel)] : Role{};
}

Colors SpriteColors::base(int layer) const {
  Colors result{};
  std::fill_n(result.begin() + 1, blocks(), gradients[layer]);
  for (int i = 0; i < accents_per_layer(); ++i) {
    const std::size_t accent = layer * accents_per_layer() + i;
    if (accent < accents.size()) result[1 + blocks() + i] = accents[accent];
  }
  return result;
}

std::shared_ptr<const SpriteColors> sprite_colors_of(const Stage& stage, const Sheet& sheet, const Frames& frames,
                                                     Point frame) {
  const SettingChain chain = stage.settings(sheet);
  const Request request{.art = frames,
                        .frames = sheet.is_tileset ? Rect::at(frame, {1, 1}) : Rect::of(frames.count),
                        .gradient = chain.text(settings::gradient),
                        .second_gradient = chain.text(settings::second_gradient),
                        .mask_side = chain.text(settings::mask) == "2x2" ? 2 : 3,
                        .masked = chain.is_on(settings::masked),
                        .overrides = overrides_of(chain, sprite_overrides)};
  return stage.memo->get({"pce sprite colours", sheet.id, request.frames.origin()}, request,
                         [&] { return sort_colors(request); });
}

}  // namespace sconce::pce
