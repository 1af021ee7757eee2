#include "core/modes/md/room_colors.hpp"

#include <fmt/format.h>

#include <bitset>

#include "core/base/text.hpp"
#include "core/modes/md/kept_lines.hpp"
#include "core/modes/md/settings.hpp"
#include "core/modes/merge_problem.hpp"

namespace sconce::md {
namespace {

class Fitter {
 public:
  Fitter(std::span<const PictureTiles> tiles, const std::vector<SpriteRequest>& requests, bool keeps_indices,
         const Overrides& overrides)
      : chosen_(overrides) {
    for (const PictureTiles& used : tiles)
      result_.tilesets.emplace_back(survey_tiles(used, keeps_indices)).overrides = overrides;
    for (const SpriteRequest& request : requests) add_sprite(request, keeps_indices);
  }

  RoomColors run() {
    keep_indices(result_);
    for (SpriteColors& sprite : result_.sprites) add_sprite_unit(sprite);
    for (std::size_t i = 0; i < result_.tilesets.size(); ++i) add_cell_units(result_.tilesets[i], static_cast<int>(i));
    fit_lines(result_.used, units_, chosen_);
    for (std::size_t i = 0; i < result_.sprites.size(); ++i) {
      result_.sprites[i].fitted_line = units_[i].line;
      note_merges({&units_[i], 1}, {&places_[i], 1}, result_.sprites[i].request.sheet);
    }
    const std::size_t first_cell = result_.sprites.size();
    note_merges(std::span(units_).subspan(first_cell), std::span(places_).subspan(first_cell), {});
    for (int i = 0; i < cram_size; ++i) result_.cram[i] = result_.used[i].value_or(result_.cram[i]);
    return std::move(result_);
  }

 private:
  void complain(const SpriteColors& sprite, std::string message) {
    result_.problems.push_back(
        {.severity = Problem::Severity::Warning, .message = std::move(message), .sheet = sprite.request.sheet});
  }

  void add_sprite(const SpriteRequest& request, bool keeps_indices) {
    std::vector<Rect> patches;
    for (const Point frame : Points(request.frames)) patches.push_back(request.art.bounds(frame));
    const Picture& picture = *request.art.picture;
    SpriteColors& sprite =
        result_.sprites.emplace_back(request, survey_of(picture, std::move(patches), keeps_indices, 0));
    const auto entry = request.glow.starts_with('@') ? parse_number<std::size_t>(request.glow.substr(1)) : std::nullopt;
    const auto color = entry && *entry < picture.palette.size() ? picture.palette[*entry] : parse_hex(request.glow);
    if (color) sprite.glow = Color9::from(request.overrides.applied(*color, normal_ramp));
    sprite.survey.overrides = request.overrides;
    chosen_.targets.insert(request.overrides.targets.begin(), request.overrides.targets.end());
  }

  /// Index 14 of a line that can spare it.
  int place_glow(const SpriteColors& sprite, int line) {
    for (const bool already_there : {true, false}) {
      for (int candidate = operator_line - 1; candidate >= 0; --candidate) {
        auto& entry = result_.used[candidate * line_size + glow_color];
        if ((line >= 0 && line != candidate) || (already_there ? entry != sprite.glow : entry.has_value())) continue;
        entry = sprite.glow;
        return candidate;
      }
    }
    return -1;
  }

  void add_sprite_unit(SpriteColors& sprite) {
    Census census;
    bool has_operators = sprite.request.has_painted_operators;
    bool has_glow = false;
    bool glows_in_place = false;
    for (const Rect patch : sprite.survey.patches) {
      for (const Point p : Points(patch)) {
        if (!sprite.survey.is_opaque(p)) continue;
        const bool kept = sprite.survey.kept_line(p) >= 0;
        const bool glows = Color9::from(sprite.survey.color_at(p)) == sprite.glow;
        (kept ? glows_in_place : has_glow) |= glows;
        has_operators = has_operators || sprite.drawn_operator(p) != 0;
        if (!kept && sprite.drawn_operator(p) == 0) census.add(sprite.survey.color_at(p));
      }
    }
    Unit unit{.colors = census.entries(), .line = has_operators ? operator_line : sprite.request.line};
    const int glow_line = has_glow ? place_glow(sprite, unit.line) : -1;
    if (glow_line >= 0) {
      unit.line = glow_line;
      std::erase_if(unit.colors, [&](const auto& entry) { return Color9::from(entry.color) == sprite.glow; });
    } else if (has_glow) {
      complain(sprite, unit.line == operator_line
                           ? "on line 3, which operators need, colour 14 is the highlight operator, so no colour can "
                             "stay bright; put the glow in a sprite of its own"
                           : "index 14 of every line that it could use holds another colour, so its never-dark colour "
                             "will darken; choose the same one as another sprite");
    } else if (!glows_in_place && sprite.request.glow != "none" &&
               sprite.request.frames == Rect::of(sprite.request.art.count)) {
      complain(sprite, fmt::format("md.glow is {}, which the art does not use; pick another", sprite.request.glow));
    }
    if (glow_line < 0) sprite.glow.reset();
    unit.pinned = unit.line >= 0;
    unit.line = std::max(0, unit.line);
    units_.push_back(std::move(unit));
    places_.push_back({sprite.survey.picture, sprite.survey.patches.front()});
  }

  /// Cells with the same colours are one unit. Past a few thousand kinds, as in a photograph, the rest just follow.
  void add_cell_units(const Survey& tileset, int number) {
    constexpr std::size_t most_kinds = 4096;
    std::unordered_map<std::bitset<Color9::count>, std::pair<std::size_t, Census>> kinds;
    for (const Rect patch : tileset.patches) {
      std::bitset<Color9::count> colors;
      const auto needs_fitting = [&](Point p) { return tileset.is_opaque(p) && tileset.kept_line(p) < 0; };
      for (const Point p : Points(patch)) {
        if (needs_fitting(p)) colors.set(Color9::from(tileset.color_at(p)).number());
      }
      if (colors.none() || (kinds.size() >= most_kinds && !kinds.contains(colors))) continue;
      const auto [kind, added] = kinds.try_emplace(colors, units_.size(), Census{});
      if (added) {
        units_.push_back({.tileset = number});
        places_.push_back({tileset.picture, patch});
      }
      for (const Point p : Points(patch)) {
        if (needs_fitting(p)) kind->second.second.add(tileset.color_at(p));
      }
    }
    for (const auto& [colors, kind] : kinds) units_[kind.first].colors = kind.second.entries();
  }

  void note_merges(std::span<const Unit> units, std::span<const PicturePart> places, const Id& sheet) {
    std::map<Rgba, Rgba> lost;
    std::set<Color9> needed;
    std::set<Color9> changed;
    std::optional<PicturePart> place;
    for (std::size_t i = 0; i < units.size(); ++i) {
      for (const auto& [color, pixels] : units[i].colors) {
        needed.insert(Color9::from(color));
        if (lost.contains(color)) continue;
        const Match match = best_match(result_.used, units[i].line, color, units[i].is_sprite());
        if (match.error == 0) continue;
        changed.insert(Color9::from(color));
        lost[color] = result_.used[units[i].line * line_size + match.color].value_or(Color9{}).shown(normal_ramp);
        place = place.value_or(places[i]);
      }
    }
    if (lost.empty()) return;
    std::vector<Merge> merges;
    merges.reserve(lost.size());
    for (const auto& [from, into] : lost) merges.push_back({from, into});
    Problem& problem = result_.problems.emplace_back(
        merge_problem(sheet.empty() ? "the tiles" : "the sprite", merges, static_cast<int>(needed.size()),
                      static_cast<int>(needed.size() - changed.size()),
                      "each cell or sprite takes one of four lines of 15, so use fewer colours in the room"));
    problem.sheet = sheet;
    problem.place = place->area;
    if (sheet.empty()) result_.merged_tile = *place;
  }

  RoomColors result_;
  /// Those of the tiles and of every sprite.
  Overrides chosen_;
  /// The sprites come first, in order.
  std::vector<Unit> units_;
  std::vector<PicturePart> places_;
};

std::vector<SpriteRequest> sprite_requests(const Stage& stage) {
  std::vector<SpriteRequest> requests;
  std::set<std::pair<Id, Point>> seen;
  for (const Actor& actor : stage.room->actors) {
    const auto art = stage.sheets.find(actor.sheet);
    if (art == stage.sheets.end()) continue;
    const Sheet& sheet = *find_id(stage.project.sheets, actor.sheet);
    const SettingChain chain = stage.settings(sheet);
    const Frames& frames = art->second.frames;
    const bool by_tile = sheet.is_tileset && sheet.animations.empty();
    if ((by_tile && !frames.has(actor.frame)) || !seen.emplace(sheet.id, by_tile ? actor.frame : Point{}).second)
      continue;
    requests.push_back({sheet.id, frames, by_tile ? Rect::at(actor.frame, {1, 1}) : Rect::of(frames.count),
                        chain.text(settings::glow), parse_number<int>(chain.text(settings::line)).value_or(-1),
                        sheet.painted.contains(settings::sheet_operator_layer.key),
                        overrides_of(chain, sprite_overrides)});
  }
  return requests;
}

}  // namespace

Dot SpriteColors::drawn_operator(Point pixel) const {
  if (!survey.has_dots) return 0;
  const int dot = own_line(pixel) * line_size + color_of(survey.picture->indices[pixel]);
  return is_operator(dot) ? dot : 0;
}

const SpriteColors& RoomColors::sprite(const Id& sheet, Point frame) const {
  return *std::ranges::find_if(
      sprites, [&](const SpriteColors& s) { return s.request.sheet == sheet && s.request.frames.contains(frame); });
}

std::shared_ptr<const RoomColors> room_colors_of(const Stage& stage) {
  const bool keeps_indices = stage.settings().is_on(settings::keep_indices);
  const std::vector<SpriteRequest> requests = sprite_requests(stage);
  const Overrides overrides = overrides_of(stage.settings(), tile_overrides);
  const TilesInUse tiles = tiles_in_use(stage);
  return stage.memo->get(slot_of("md colours", stage), std::tuple{tiles, requests, keeps_indices, overrides},
                         [&] { return Fitter(*tiles, requests, keeps_indices, overrides).run(); });
}

}  // namespace sconce::md
