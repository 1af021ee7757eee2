#include "app/editor/sheet_commands.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/paint/shapes.hpp"
#include "core/project/fields.hpp"

namespace sconce::editor {
namespace {

std::optional<Frames> open_frames(Editor& editor) {
  const auto scene = editor.scene();
  if (!scene || !scene->shows_lone_sheet() || scene->stage->sheets.empty()) return std::nullopt;
  return scene->stage->sheets.begin()->second.frames;
}

std::string walk_name(Direction direction) {
  return fmt::format("Walk {}", fields::direction_names[static_cast<std::size_t>(direction)]);
}

}  // namespace

std::vector<Point> frame_run(const Frames& frames, Point from, Point to) {
  if (!frames.has(from)) return {};
  to = Rect::of(frames.count).clamp(to);
  const bool along_row = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  std::vector<Point> run;
  for (const Rect frame : line_shape(from, along_row ? Point{to.x, from.y} : Point{from.x, to.y}))
    run.push_back(frame.origin());
  return run;
}

const Animation& add_animation(std::vector<Animation>& animations, std::vector<Point> run, Size frame_count) {
  const bool along_row = run.front().y == run.back().y;
  const bool has_four_lanes = (along_row ? frame_count.height : frame_count.width) >= 4;
  Animation animation{.name = fmt::format("Animation {}", animations.size() + 1), .frames = std::move(run)};
  for (const Direction direction : {Direction::Down, Direction::Up, Direction::Left, Direction::Right}) {
    if (!has_four_lanes || std::ranges::count(animations, direction, &Animation::walks) > 0) continue;
    set_direction(animation, direction);
    break;
  }
  animation.id = IdMaker(animations).make(animation.name);
  return animations.emplace_back(std::move(animation));
}

const Animation& add_mirror(std::vector<Animation>& animations, Animation original) {
  const std::string name = original.name;
  const Direction other_way = opposite_side(original.walks);
  set_direction(original,
                std::ranges::count(animations, other_way, &Animation::walks) == 0 ? other_way : Direction::None);
  if (original.name == name) original.name += " mirrored";
  original.mirrored = !original.mirrored;
  original.id = IdMaker(animations).make(original.name);
  return animations.emplace_back(std::move(original));
}

void set_direction(Animation& animation, Direction direction) {
  const bool named_by_us = animation.name == walk_name(animation.walks) || animation.name.starts_with("Animation ");
  if (named_by_us && direction != Direction::None) animation.name = walk_name(direction);
  animation.walks = direction;
}

void set_animations(Editor& editor, std::vector<Animation> animations) {
  editor.document.edit("Edit animations", [&](Project& project) {
    Sheet& sheet = *edit_id(project.sheets, editor.work.sheet);
    const bool are_the_first = sheet.animations.empty() && !sheet.is_tileset;
    sheet.animations = std::move(animations);
    const auto needs_update = [&](const Actor& actor) {
      return actor.sheet == sheet.id &&
             (actor.animation.empty() ? are_the_first && actor.frame == Point{}
                                      : find_id(sheet.animations, actor.animation) == nullptr);
    };
    for (auto& room : project.rooms) {
      for (std::size_t i = 0; i < room->actors.size(); ++i) {
        if (needs_update(room->actors[i])) dress_actor(room.edit().actors[i], sheet);
      }
    }
  });
}

void choose_animation(Editor& editor, const Id& id) {
  editor.work.shot.animation = id;
  if (const Animation* animation = find_id(editor.sheet()->animations, id)) editor.work.brush.range = animation->frames;
}

Gesture begin_animating(Editor& editor, const Pointer& pointer) {
  const auto frames = open_frames(editor);
  if (!frames || pointer.opposite || !frames->has(frames->frame_at(pointer.pixel))) return {};
  return {[&editor, frames = *frames, before = editor.sheet()->animations, start = pointer.pixel](const Pointer& now) {
    if (now.pixel == start && !editor.document.previewing()) return;
    std::vector<Animation> animations = before;
    const Id id =
        add_animation(animations, frame_run(frames, frames.frame_at(start), frames.frame_at(now.pixel)), frames.count)
            .id;
    set_animations(editor, std::move(animations));
    choose_animation(editor, id);
  }};
}

std::vector<Point> frames_in_scope(const Brush& brush, const Frames& frames) {
  std::vector<Point> result;
  if (brush.scope == Brush::Scope::Range)
    std::ranges::copy_if(brush.range, std::back_inserter(result), [&](Point frame) { return frames.has(frame); });
  if (brush.scope != Brush::Scope::AllFrames) return result;
  for (const Point frame : Points(frames.count)) result.push_back(frame);
  return result;
}

void focus_frame_at(Editor& editor, Point pixel) {
  const auto frames = open_frames(editor);
  if (!frames || !frames->has(frames->frame_at(pixel))) return;
  SheetShot& shot = editor.work.shot;
  shot.frame = frames->frame_at(pixel);
  const auto& animations = editor.sheet()->animations;
  const auto has_frame = [&](const Animation& animation) {
    return std::ranges::count(animation.frames, shot.frame) > 0;
  };
  const Animation* current = find_id(animations, shot.animation);
  if (current != nullptr && has_frame(*current)) return;
  const auto other = std::ranges::find_if(animations, has_frame);
  shot.animation = other == animations.end() ? Id{} : other->id;
}

std::vector<const Setting*> color_settings(const Editor& editor) {
  std::vector<const Setting*> colors = editor.mode().info.settings;
  std::erase_if(colors, [](const Setting* setting) {
    return setting->type != Setting::Type::Color || setting->owner != Owner::Sheet;
  });
  return colors;
}

void choose_color_at(Editor& editor, const Pointer& pointer) {
  const auto frames = open_frames(editor);
  const std::vector<const Setting*> colors = color_settings(editor);
  if (!frames || colors.empty()) return;
  const Picture& picture = *frames->picture;
  if (!picture.colors.bounds().contains(pointer.pixel) || !picture.colors[pointer.pixel].visible()) return;
  const bool second = pointer.opposite || pointer.shift;
  const Setting& setting = *(second ? colors.back() : colors.front());
  const std::string key(setting.key);
  const SettingValue name = color_name(picture, pointer.pixel);
  editor.edit_sheet("Choose " + lowercase(setting.label), [&](Sheet& sheet) {
    if (second && sheet.settings.contains(key) && sheet.settings[key] == name) {
      sheet.settings.erase(key);
    } else {
      sheet.settings[key] = name;
    }
  });
}

void delete_sheet(Editor& editor) {
  const Id id = editor.work.sheet;
  editor.document.edit("Remove sheet", [&](Project& project) {
    erase_id(project.sheets, id);
    for (auto& room : project.rooms) {
      if (std::ranges::count(room->actors, id, &Actor::sheet) +
              std::ranges::count(room->layers, id, &TileLayer::sheet) ==
          0)
        continue;
      std::erase_if(room.edit().layers, [&](const TileLayer& layer) { return layer.sheet == id; });
      for (Actor& actor : room.edit().actors) {
        if (actor.sheet == id) dress_actor(actor, {});
      }
    }
  });
}

}  // namespace sconce::editor
