#include "core/modes/md/screen.hpp"

namespace sconce::md {
namespace {

Size screen_size_of(const Stage& stage) { return {stage.settings().number(settings::width), screen_height}; }

void add_actor(Screen& screen, std::size_t index, const Pose& pose) {
  const FrameArt& art = screen.setup->frame(*pose.sheet, pose.frame);
  const bool high = screen.setup->is_high(index, pose);
  for (const Rect piece : art.pieces) {
    screen.sprites.push_back({art.placed(piece, pose),
                              pose.flip_x ? &art.mirrored : &art.dots,
                              {pose.flip_x ? art.dots.size().width - piece.right() : piece.x, piece.y},
                              pose.flip_x,
                              pose.flip_y,
                              high,
                              &pose});
  }
}

/// A line counts a sprite's whole width, with its transparent and off-screen pixels, and drops the later sprites.
void apply_limits(Screen& screen) {
  const SpriteLimits limits = sprite_limits(screen.view.width);
  for (Sprite& sprite : screen.sprites) {
    const Rect shown = sprite.bounds & screen.view;
    if (shown.empty()) continue;
    if (++screen.table_entries > limits.in_table) {
      sprite.widths.assign(sprite.bounds.height, 0);
      continue;
    }
    for (int y = shown.y; y < shown.bottom(); ++y) {
      LineLoad& line = screen.lines[y - screen.view.y];
      const int room = line.sprites < limits.on_line ? std::max(0, limits.pixels_on_line - line.pixels) : 0;
      if (room < sprite.bounds.width) {
        sprite.widths.resize(sprite.bounds.height, static_cast<std::uint8_t>(sprite.bounds.width));
        sprite.widths[y - sprite.bounds.y] = static_cast<std::uint8_t>(room);
      }
      line = {line.sprites + 1, line.pixels + sprite.bounds.width};
    }
  }
}

}  // namespace

Setup::Setup(const Stage& stage)
    : screen(screen_size_of(stage)),
      shadow_on(stage.settings().is_on(settings::shadow)),
      backdrop(static_cast<std::uint8_t>(stage.settings().number(settings::backdrop))),
      colors(room_colors_of(stage)),
      planes(stage, colors, screen),
      operators(operator_patches(stage)),
      stage_(&stage) {
  for (const Actor& actor : stage.room->actors) {
    const SettingChain chain = stage.settings(&actor.settings);
    actors.push_back({chain.is_on(settings::priority), chain.is_on(settings::follows_map)});
  }
}

const FrameArt& Setup::frame(const Sheet& sheet, Point place) const {
  auto& art = frames_[{&sheet, place}];
  if (!art) art = frame_art_of(*stage_, colors, sheet, place);
  return *art;
}

bool Setup::is_high(std::size_t index, const Pose& pose) const {
  const Cell mapped = actors[index].follows_map ? planes.sprite_map(pose.bounds.centre() / settings::map_chunk) : 0;
  return mapped != 0 ? mapped == settings::high : is_high_off_map(index, pose);
}

bool Setup::is_high_off_map(std::size_t index, const Pose& pose) const {
  return actors[index].high || frame(*pose.sheet, pose.frame).high;
}

std::shared_ptr<const Setup> setup_of(const Scene& scene) {
  return scene.stage->memo->get(slot_of("md setup", *scene.stage), scene.stage, [&] { return Setup(*scene.stage); });
}

Rect camera_range(const Stage& stage) {
  const Size screen = screen_size_of(stage);
  const Size room = stage.tiles.size;
  return Rect::spanning({}, {std::max(0, room.width - screen.width), std::max(0, room.height - screen.height)});
}

Rect camera_view(const Scene& scene) {
  const Size screen = screen_size_of(*scene.stage);
  const Point followed = scene.poses.empty() ? scene.walker.position : scene.focus() - Rect::of(screen).centre();
  return Rect::at(camera_range(*scene.stage).clamp(scene.camera.value_or(followed)), screen);
}

Walker walk_or_scroll(const Stage& stage, Walker walker, Keys keys) {
  if (!stage.room->actors.empty()) return walk_by_pixels(stage, walker, keys);
  return {.position = camera_range(stage).clamp(walker.position + keys.step() * Size{scroll_speed, scroll_speed})};
}

Rect Screen::dropped(const Sprite& sprite, int y) const {
  if (sprite.widths.empty()) return {};
  // The chip draws the first stored columns, which a mirrored sprite has on its right.
  const int kept = sprite.widths[y - sprite.bounds.y];
  return Rect{sprite.bounds.x + (sprite.flip_x ? 0 : kept), y, sprite.bounds.width - kept, 1} & view;
}

Screen build_screen(const Scene& scene) {
  Screen screen{setup_of(scene), camera_view(scene)};
  for (const Plane plane : all_planes)
    screen.origins[plane] = screen.view.origin() - screen.setup->planes.motions[plane].position(screen.view.origin());
  screen.sprites.reserve(scene.poses.size());
  for (std::size_t i = scene.poses.size(); i-- > 0;) {
    if (scene.poses[i].drawn()) add_actor(screen, i, scene.poses[i]);
  }
  // An operator in front of a sprite would cut a hole in it, and a low one does nothing over a high tile.
  for (const auto& patch : screen.setup->operators) {
    for (const Rect piece : patch->pieces)
      screen.sprites.push_back(
          {.bounds = piece.moved(patch->origin), .dots = &patch->dots, .source = piece.origin(), .high = true});
  }
  if (!scene.shows_lone_sheet()) apply_limits(screen);
  return screen;
}

}  // namespace sconce::md
