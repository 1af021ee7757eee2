#include "app/editor/editor.hpp"

#include <utility>

#include "app/editor/sheet_commands.hpp"
#include "core/modes/modes.hpp"
#include "core/modes/room_stage.hpp"
#include "core/modes/unlit.hpp"
#include "core/pipeline/follow_frames.hpp"
#include "core/pipeline/import_sheet.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce::editor {

void Editor::replace_document(Document next) {
  tasks.finish_quiet_ones();
  document = std::move(next);
  stage_.reset();
  cache = {};
  ++art_version;
  problems.clear();
  work = {.viewport = work.viewport};
  playback.rewind();
  clipboard.reset();
  notice.clear();
  untitled_name = "Untitled";
  view.unlit = view.all_modes = view.world = false;
  room_clipboard.reset();
  follow_moved_frames();
  drop_stale_references();
}

void Editor::show_room(const Id& id) {
  document.commit();
  if (id != work.room) {
    playback.walker.reset();
    work.selection = {};
  }
  work.other_rooms.clear();
  work.needs_fit = work.needs_fit || id != work.room || !in_room();
  work.room = id;
  work.sheet.clear();
  work.asset.clear();
  work.marquee = {};
  work.marked.reset();
}

void Editor::show_sheet(const Id& id) {
  document.commit();
  if (id == work.sheet) return;
  work.sheet = id;
  work.asset.clear();
  work.needs_fit = true;
  work.marquee = {};
  work.marked.reset();
  if (!in_sheet()) return;
  const auto& animations = sheet()->animations;
  work.shot = {.animation = animations.empty() ? Id{} : animations.front().id};
  work.brush.range = animations.empty() ? std::vector<Point>{{}} : animations.front().frames;
  work.brush.sheet_layer = sheet()->is_tileset ? layers().back() : layers().front();
  work.sheet_tool = sheet()->is_tileset ? Tool::Pencil : Tool::Color;
  playback.playing = playback.playing || !sheet()->is_tileset;
}

void Editor::show_asset(const Id& id) {
  const Asset* asset = find_id(project().assets, id);
  if (asset == nullptr) return;
  work.needs_fit = work.needs_fit || id != work.asset;
  work.asset = id;
  work.sheet.clear();
  work.marquee = {};
  work.marked.reset();
  if (const Mode& own = mode_of(*find_subject_kind(asset->kind)); &own != &mode()) choose_mode(own);
  document.commit();
}

void Editor::drop_stale_asset() {
  std::vector<Shared<Asset>> showable = subject_assets(project());
  std::erase_if(showable, [&](const auto& asset) { return &mode_of(*find_subject_kind(asset->kind)) != &mode(); });
  if (find_id(showable, work.asset) != nullptr) return;
  const bool has_art = !project().rooms.empty() || !project().sheets.empty();
  const Id next = has_art || showable.empty() ? Id{} : showable.front()->id;
  work.needs_fit = std::exchange(work.asset, next) != next || work.needs_fit;
}

void Editor::drop_stale_references() {
  drop_stale_asset();
  const Project& now = project();
  if (!in_sheet() && !work.sheet.empty()) show_sheet({});
  if (room() == nullptr && !now.rooms.empty()) {
    const std::pair open{work.sheet, work.asset};
    show_room(now.rooms.front()->id);
    std::tie(work.sheet, work.asset) = open;
  }
  if (room() == nullptr && !in_sheet() && !in_asset() && !project().sheets.empty())
    show_sheet(project().sheets.front()->id);

  const auto keep_or_first = [&](Id& id, bool tileset) {
    if (find_id(project().sheets, id) != nullptr) return;
    const auto found =
        std::ranges::find(project().sheets, tileset, [](const auto& sheet) { return sheet->is_tileset; });
    id = found == project().sheets.end() ? Id{} : (*found)->id;
  };
  keep_or_first(work.brush.tileset, true);
  keep_or_first(work.actor_sheet, false);

  const Selection& selection = work.selection;
  const bool exists =
      room() != nullptr && (selection.kind == Owner::Light ? find_id(room()->lights, selection.id) != nullptr
                                                           : find_id(room()->actors, selection.id) != nullptr);
  if (!exists) work.selection = {};
  std::erase_if(work.other_rooms, [&](const Id& id) { return find_id(project().rooms, id) == nullptr; });
  if (std::ranges::count(mode().info.views, view.show, &ModeView::id) == 0) view.show = {};
  if (work.sheet_tool == Tool::Color && color_settings(*this).empty()) work.sheet_tool = Tool::Pencil;
  const auto available = layers();
  if (std::ranges::count(available, layer()) == 0 && (in_sheet() || layer() != nullptr))
    choose_layer(available.front());
}

void Editor::update(double seconds) {
  if (!document.previewing()) tasks.update();
  try {
    recovery.update(document);
  } catch (const Error& error) {
    notice = "Recovery data cannot be kept, so save often: " + error.cause;
  }
  drop_stale_references();
  follow_map();
  if (const auto now = scene()) playback.advance(seconds, *now->stage, mode().info.movement);
  if (!document.previewing()) problems.update(*this);
  if (work.marked && !problems.busy() && std::ranges::count(problems.problems(), *work.marked) == 0)
    work.marked.reset();
}

void Editor::follow_map() {
  if (!in_room() || scene()->room() == *room()) return;
  document.restate([&](Project& project) {
    for (Shared<Room>& each : project.rooms) {
      if (each->id == work.room) each = in_line_with_map(each, cache);
    }
  });
}

void Editor::look_for_changed_art() {
  tasks.start("", "The linked art cannot be read", [this, files = cache.files()](ArtCache& own) {
    own.use_files(files);
    return own.is_stale() ? Task::Ending([this] { refresh_art(); }) : Task::Ending();
  });
}

void Editor::refresh_art() {
  if (!cache.is_stale()) return;
  const auto tags_of = [&](const Sheet& linked) {
    Sheet bare{.id = linked.id};
    const auto art = sheet_stage(project(), linked, {}, cache);
    if (!art->sheets.empty()) take_tags(bare, art->sheets.begin()->second.frames);
    return std::pair{bare.animations, art};
  };
  std::map<Id, std::vector<Animation>> old_tags;
  for (const auto& linked : project().sheets) {
    if (has_tags(*linked)) old_tags[linked->id] = tags_of(*linked).first;
  }
  if (!cache.refresh()) return;
  for (const auto& [id, tags] : old_tags) {
    const auto now = tags_of(*find_id(project().sheets, id));
    if (now.first == tags || now.first.empty()) continue;
    document.edit("Follow tags", [&, &sheet_id = id](Project& next) {
      take_tags(*edit_id(next.sheets, sheet_id), now.second->sheets.begin()->second.frames);
    });
    document.commit();
  }
  stage_.reset();
  ++art_version;
  follow_moved_frames();
}

void Editor::follow_moved_frames() {
  Project followed = project();
  if (!follow_frames(followed, cache)) return;
  document.commit();
  document.edit("Follow moved frames", [&](Project& next) { next = followed; });
  document.commit();
  notice = "Frames have moved in the art, and their paint and animations have followed";
}

Subject Editor::open_subject() const {
  if (in_asset()) return {Subject::Kind::Asset, work.asset};
  return in_sheet() ? Subject{Subject::Kind::Sheet, work.sheet} : Subject{Subject::Kind::Room, work.room};
}

const Mode& Editor::mode() const { return *find_mode(project().mode); }
const Mode& Editor::shown_mode() const { return view.unlit ? unlit_mode() : mode(); }

void Editor::choose_mode(const Mode& mode) {
  // Unlit is a way of looking. Saving it would make scripts render the project unlit.
  view.unlit = &mode == &unlit_mode();
  view.all_modes = false;
  if (!view.unlit) document.edit("Change mode", [&](Project& next) { next.mode = mode.info.id; });
}

void Editor::choose_tool(Tool tool) {
  (in_sheet() ? work.sheet_tool : work.room_tool) = tool;
  if (tool != Tool::Move) view.all_modes = view.world = false;
}

std::vector<const LayerSpec*> Editor::layers() const {
  std::vector<const LayerSpec*> result = mode().info.layers;
  result.insert(result.end(), {&layers::solid_cells, &layers::solid_tiles});
  std::erase_if(result, [owner = in_sheet() ? Owner::Sheet : Owner::Room](const LayerSpec* layer) {
    return layer->owner != owner;
  });
  return result;
}

void Editor::choose_layer(const LayerSpec* layer) {
  (in_sheet() ? work.brush.sheet_layer : work.brush.room_layer) = layer;
  work.marquee = {};
  work.last_cell.reset();
}

void Editor::choose_value(Cell value) {
  work.brush.values[layer()] = value;
  take_up_pencil();
}

void Editor::take_up_pencil() {
  if (tool() < Tool::Fill || tool() > Tool::Polygon) choose_tool(Tool::Pencil);
}

Scene Editor::scene_now(std::optional<Walker> walker) const {
  Scene scene = make_scene(stage_, playback.tick, walker);
  if (!shows_all_modes()) scene.show = view.show;
  return scene;
}

std::optional<Scene> Editor::scene() {
  const Project& now = project();
  if (in_asset()) {
    if (!stage_ || !stage_->asset || (*stage_->asset)->id != work.asset || stage_->source != now)
      stage_ = asset_stage(now, named_subject(now, work.asset), cache);
    return scene_now(std::nullopt);
  }
  if (const Sheet* open = sheet()) {
    work.shot.settings = room() != nullptr ? room()->settings : Settings{};
    if (!stage_ || stage_->lone_sheet != open->id || staged_shot_ != work.shot || stage_->source != now) {
      stage_ = sheet_stage(now, *open, work.shot, cache);
      staged_shot_ = work.shot;
    }
    return scene_now(std::nullopt);
  }
  const auto open = std::ranges::find(now.rooms, work.room, [](const auto& room) { return room->id; });
  if (open == now.rooms.end()) return std::nullopt;
  const bool same_room = stage_ && stage_->lone_sheet.empty() && stage_->room->id == work.room;
  if (!same_room || stage_->source != now) {
    const auto before = std::exchange(stage_, room_stage(now, *open, cache));
    // Moving the player's start, or undoing that, puts the player there.
    if (same_room && starting_walker(*before) != starting_walker(*stage_)) playback.walker.reset();
  }
  return scene_now(playback.walker);
}

bool Editor::attempt(const std::string& title, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    dialogs.emplace_front(MessageDialog{title, error.what()});
    return false;
  }
}

}  // namespace sconce::editor
