#include "core/pipeline/view.hpp"

#include "core/formats/picture_size.hpp"
#include "core/modes/modes.hpp"
#include "core/modes/room_stage.hpp"
#include "core/modes/unlit.hpp"
#include "core/pipeline/assign.hpp"
#include "core/pipeline/lookup.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/project/json_values.hpp"

namespace sconce {
namespace {

std::shared_ptr<const Stage> stage_for(const Project& project, const View& view, ArtCache& cache) {
  if (!view.asset.empty() ||
      (view.room.empty() && view.sheet.empty() && project.rooms.empty() && project.sheets.empty()))
    return asset_stage(project, named_subject(project, view.asset), cache);
  if (view.sheet.empty() && (!view.room.empty() || !project.rooms.empty())) {
    return room_stage(project, view.room.empty() ? project.rooms.front() : named(project.rooms, "room", view.room),
                      cache);
  }
  const Sheet& sheet = *(view.sheet.empty() ? project.sheets.front() : named(project.sheets, "sheet", view.sheet));
  const Frames frames = cache.tileset(sheet).frames;
  if (frames.count.empty()) return sheet_stage(project, sheet, {}, cache);
  if (view.index >= frames.total()) {
    throw UsageError(fmt::format("sheet {} has frames 0 to {}, so there is no frame {}", quote(sheet.id),
                                 frames.total() - 1, view.index));
  }
  return sheet_stage(project, sheet, {.frame = frames.numbered(view.index)}, cache);
}

/// A single tick needs no range.
std::vector<KeyHold> parse_input(std::string_view script) {
  std::vector<KeyHold> holds;
  for (const std::string_view entry : split(script, ',')) {
    if (entry.empty()) continue;
    const auto parts = split(entry, ':');
    const auto ticks = split(parts.front(), '-');
    const auto first = parse_number<int>(ticks.front());
    const auto last = parse_number<int>(ticks.back());
    if (parts.size() != 2 || ticks.size() > 2 || !first || !last || *last < *first) {
      throw UsageError(quote(entry) + " is not FIRST-LAST:KEY, such as 10-29:right");
    }
    Keys& keys = holds.emplace_back(*first, *last).keys;
    const std::map<std::string, bool*> by_name{
        {"up", &keys.up}, {"down", &keys.down}, {"left", &keys.left}, {"right", &keys.right}};
    for (const std::string_view name : split(parts.back(), '+')) {
      const auto key = by_name.find(lowercase(name));
      if (key == by_name.end())
        throw UsageError(quote(name) + " is not a key; give up, down, left or right, or several joined by +");
      *key->second = true;
    }
  }
  return holds;
}

/// A mode draws a stand-in for a file that one of its settings links and that cannot be read.
void require_linked_settings(const Mode& mode, const Scene& scene) {
  bool has_links = false;
  const auto look = [&](const Settings& settings) {
    for (const auto& [key, value] : settings) has_links = has_links || std::holds_alternative<Link>(value);
  };
  const Stage& stage = *scene.stage;
  look(stage.project.settings);
  look(stage.room->settings);
  for (const Light& light : stage.room->lights) look(light.settings);
  for (const auto& [id, art] : stage.sheets) look(find_id(stage.project.sheets, id)->settings);
  for (const Problem& problem : has_links ? mode.check(scene) : std::vector<Problem>{}) {
    if (problem.severity == Problem::Severity::Error && problem.fix && !problem.fix->relink.empty())
      throw Error(problem.message);
  }
}

std::string_view view_named(const Mode& mode, const std::string& id) {
  std::string known = "lit";
  for (const ModeView& view : mode.info.views) {
    if (view.id == lowercase(id)) return view.id;
    known += fmt::format(", {}", view.id);
  }
  if (id.empty() || lowercase(id) == "lit") return {};
  throw UsageError(fmt::format("mode {} cannot show {}; give one of {}", mode.info.id, quote(id), known));
}

}  // namespace

Project adjusted(Project project, const View& view) {
  if (!view.mode.empty()) assign(project, {}, "mode=" + view.mode);
  for (const std::string& assignment : view.assignments) assign_everywhere(project, assignment);
  return project;
}

Shot::Shot(const Project& project, View view, ArtCache& cache)
    : view_(std::move(view)), input_(parse_input(view_.input)) {
  stage_ = stage_for(adjusted(project, view_), view_, cache);
  mode_ = find_mode(stage_->project.mode);
  show_ = view_named(*mode_, stage_->asset ? "" : view_.show);
  if (stage_->asset) {
    const Mode& own = mode_of(*find_subject_kind((*stage_->asset)->kind));
    const bool unlit = mode_ == &unlit_mode();
    if (!view_.mode.empty() && mode_ != &own && !unlit)
      throw UsageError(fmt::format("only mode {} can draw {}", own.info.id, quote((*stage_->asset)->id)));
    mode_ = &own;
    show_ = unlit ? unlit_mode().info.id : view_named(own, view_.show);
  }
  require_art(*stage_);
  require_linked_settings(*mode_, scene(0));
}

Scene Shot::scene(int tick) const {
  Scene scene = make_scene(stage_, tick, walker_at(*stage_, mode_->info.movement, input_, tick));
  scene.camera = view_.camera;
  scene.show = show_;
  return scene;
}

Image render_view(const Mode& mode, const Scene& scene) {
  const Rect area = mode.view(scene);
  checked_picture_size(area.width, area.height);
  Image image;
  mode.render(scene, area, image);
  return image;
}

std::string Shot::explain(int tick, Point pixel) const {
  const Scene now = scene(tick);
  const Rect area = mode_->view(now);
  if (!Rect::of(area.size()).contains(pixel)) {
    throw UsageError(fmt::format("{},{} is outside the {}x{} picture; to look at another part of a room, give --camera",
                                 pixel.x, pixel.y, area.width, area.height));
  }
  const Point place = area.origin() + pixel;
  Image one;
  mode_->render(now, Rect::at(place, {1, 1}), one);
  const Explanation explanation = mode_->explain(now, place);
  Json json{{"mode", mode_->info.id},   {"tick", tick},
            {"at", json_of(pixel)},     {"room_position", json_of(place)},
            {"color", to_hex(one[{}])}, {"summary", explanation.summary}};
  for (const Explanation::Fact& fact : explanation.facts) {
    std::visit([&](const auto& value) { json[Json::json_pointer(fact.pointer)] = value; }, fact.value);
  }
  return print_json(json);
}

}  // namespace sconce
