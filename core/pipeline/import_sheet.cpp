#include "core/pipeline/import_sheet.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/base/text.hpp"

namespace sconce {
namespace {

/// "Walk Left", "run_up" and "down" are walks. "idle left" is not.
Direction walk_named(std::string_view tag) {
  std::string letters;
  std::ranges::copy_if(lowercase(tag), std::back_inserter(letters), [](char c) { return c >= 'a' && c <= 'z'; });
  using enum Direction;
  for (const auto& [word, direction] : {std::pair{"down", Down},
                                        {"south", Down},
                                        {"front", Down},
                                        {"up", Up},
                                        {"north", Up},
                                        {"back", Up},
                                        {"left", Left},
                                        {"west", Left},
                                        {"right", Right},
                                        {"east", Right}}) {
    for (const std::string verb : {"", "walk", "walking", "run", "running", "move"}) {
      if (letters == verb + word || letters == word + verb) return direction;
    }
  }
  return None;
}

}  // namespace

Animation timed_animation(std::span<const TileAnimation::Step> steps) {
  constexpr std::int64_t longest = 3600;
  std::vector<int> ticks;
  int unit = 0;
  for (const TileAnimation::Step& step : steps) {
    ticks.push_back(static_cast<int>(std::clamp<std::int64_t>((step.milliseconds * 60 + 500) / 1000, 1, longest)));
    unit = std::gcd(unit, ticks.back());
  }
  const auto repeats = [&](int length) { return std::max(1, (length + unit / 2) / unit); };
  // A ROM's animation has at most 255 frames, so a long one keeps its timing less finely.
  const auto too_long = [&] {
    return std::transform_reduce(ticks.begin(), ticks.end(), std::size_t{0}, std::plus(), repeats) >
           std::max<std::size_t>(255, steps.size());
  };
  while (too_long()) unit += 1 + unit / 8;
  Animation animation{.ticks_per_frame = std::clamp<int>(unit, 1, longest)};
  for (std::size_t i = 0; i < steps.size(); ++i)
    animation.frames.insert(animation.frames.end(), repeats(ticks[i]), steps[i].frame);
  return animation;
}

void take_tags(Sheet& sheet, const Frames& frames) {
  if (!frames.follow_layout()) return;
  const SpriteLayout& layout = *frames.picture->layout;
  std::vector<SpriteLayout::Tag> tags = layout.tags;
  if (tags.empty() && frames.total() > 1) {
    std::vector<int>& all = tags.emplace_back("All frames", std::vector<int>(frames.total())).frames;
    std::iota(all.begin(), all.end(), 0);
  }
  IdMaker ids(sheet.animations);
  // Tags may share a name, so each animation is matched once, in order.
  std::multimap<std::string, std::size_t> known;
  for (std::size_t i = 0; i < sheet.animations.size(); ++i) known.emplace(sheet.animations[i].name, i);
  for (const SpriteLayout::Tag& tag : tags) {
    std::vector<TileAnimation::Step> steps;
    steps.reserve(tag.frames.size());
    for (const int number : tag.frames) steps.push_back({frames.numbered(number), layout.milliseconds[number]});
    Animation animation = timed_animation(steps);
    animation.name = tag.name;
    if (const auto old = known.lower_bound(tag.name); old != known.end() && old->first == tag.name) {
      sheet.animations[old->second].frames = animation.frames;
      sheet.animations[old->second].ticks_per_frame = animation.ticks_per_frame;
      known.erase(old);
      continue;
    }
    animation.id = ids.make(tag.name);
    const Direction walks = walk_named(tag.name);
    if (walks != Direction::None && std::ranges::count(sheet.animations, walks, &Animation::walks) == 0)
      animation.walks = walks;
    sheet.animations.push_back(std::move(animation));
  }
}

Id import_sheet(Project& project, const Path& path, const ImportOptions& options, ArtCache& cache) {
  const Frames frames(cache.picture(path), options.grid);
  const Size size = frames.picture->size();
  if (has_own_frames(*frames.picture) && !frames.follow_layout()) {
    const Size own = frames.picture->layout->frame;
    throw Error(to_text(path), "size",
                fmt::format("the file has frames of its own, {}x{}; give no frame size", own.width, own.height));
  }
  if (frames.count.empty()) {
    throw Error(to_text(path), "size",
                fmt::format("no {}x{} frame fits in this {}x{} picture; give a smaller frame size",
                            options.grid.size.width, options.grid.size.height, size.width, size.height));
  }
  // With no size of its own, the sheet follows the file when its canvas is resized.
  const FrameGrid grid = frames.follow_layout() ? FrameGrid{} : options.grid;
  auto known = std::ranges::find_if(
      project.sheets, [&](const auto& s) { return s->picture == path && s->is_tileset == options.as_tileset; });
  if (known == project.sheets.end()) {
    const std::string name = to_text(path.stem());
    known = project.sheets.emplace(known, Sheet{.id = IdMaker(project.sheets).make(name),
                                                .name = name,
                                                .picture = path,
                                                .is_tileset = options.as_tileset,
                                                .animations = options.animations});
  }
  Sheet& sheet = known->edit();
  if (!options.grid.size.empty() || has_own_frames(*frames.picture)) sheet.grid = grid;
  take_tags(sheet, Frames(frames.picture, sheet.grid));
  return sheet.id;
}

}  // namespace sconce
