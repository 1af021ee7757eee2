#include "app/editor/document.hpp"

#include <numeric>
#include <utility>

#include "core/base/error.hpp"

namespace sconce::editor {
namespace {

std::size_t bytes_apart(const PaintedLayers& now, const PaintedLayers& before) {
  std::size_t bytes = 0;
  for (const auto& [key, grid] : now) bytes += grid.bytes_apart_from(painted_grid(before, key));
  return bytes;
}

std::size_t bytes_apart(const Sheet& now, const Sheet& before) {
  return sizeof(Sheet) + now.animations.size() * sizeof(Animation) + bytes_apart(now.painted, before.painted);
}

std::size_t bytes_apart(const Room& now, const Room& before) {
  std::size_t bytes = sizeof(Room) + now.lights.size() * sizeof(Light) + now.actors.size() * sizeof(Actor);
  for (const TileLayer& layer : now.layers) {
    const TileLayer* old = find_id(before.layers, layer.id);
    bytes += sizeof(TileLayer) + layer.tiles.bytes_apart_from(old != nullptr ? old->tiles : Grid{});
  }
  return bytes + bytes_apart(now.painted, before.painted);
}

std::size_t bytes_apart(const Asset& now, const Asset& /*before*/) {
  std::size_t bytes = sizeof(Asset);
  for (const auto& [key, value] : now.settings) bytes += key.size() + to_text(value).size();
  return bytes;
}

template <class Thing>
std::size_t bytes_apart(const std::vector<Shared<Thing>>& now, const std::vector<Shared<Thing>>& before) {
  std::size_t bytes = now.size() * sizeof(Shared<Thing>);
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (i < before.size() && now[i].shares(before[i])) continue;
    const Thing* old = find_id(before, now[i]->id);
    if (old != &*now[i]) bytes += bytes_apart(*now[i], old != nullptr ? *old : Thing{});
  }
  return bytes;
}

}  // namespace

Checksum checksum_of(const Path& path) {
  try {
    return std::hash<std::string>()(read_file(path));
  } catch (const Error&) {
    return std::nullopt;
  }
}

Document::Document(Project project, Path path, std::size_t history_bytes)
    : steps_{Step{project}},
      saved_(std::move(project)),
      path_(std::move(path)),
      on_disk_(checksum_of(path_)),
      history_bytes_(history_bytes) {}

void Document::restate(const std::function<void(Project&)>& change) {
  change(saved_);
  change(steps_[current_].project);
  if (preview_) change(preview_->project);
}

void Document::commit() {
  std::optional<Step> step = std::exchange(preview_, std::nullopt);
  if (!step || step->project == committed()) return;
  step->bytes = bytes_apart(step->project.rooms, committed().rooms) +
                bytes_apart(step->project.sheets, committed().sheets) +
                bytes_apart(step->project.assets, committed().assets);
  steps_.resize(++current_);
  steps_.push_back(std::move(*step));
  std::size_t total = std::accumulate(steps_.begin() + 1, steps_.end(), std::size_t{0},
                                      [](std::size_t sum, const Step& s) { return sum + s.bytes; });
  // The newest step can always be undone, however large it is.
  for (; total > history_bytes_ && current_ > 1; --current_) {
    steps_.pop_front();
    total -= steps_.front().bytes;
  }
}

std::string Document::undo_label() const {
  if (preview_) return preview_->label;
  return current_ > 0 ? steps_[current_].label : "";
}

std::string Document::redo_label() const { return current_ + 1 < steps_.size() ? steps_[current_ + 1].label : ""; }

void Document::undo() {
  commit();
  if (current_ > 0) --current_;
}

void Document::redo() {
  commit();
  if (current_ + 1 < steps_.size()) ++current_;
}

std::vector<std::string> Document::history() const {
  std::vector<std::string> labels(steps_.size());
  std::ranges::transform(steps_, labels.begin(), &Step::label);
  return labels;
}

void Document::go_to_step(std::size_t step) {
  commit();
  current_ = std::min(step, steps_.size() - 1);
}

void Document::note_saved(Project saved, const Path& path, Checksum on_disk) {
  saved_ = std::move(saved);
  path_ = located(path);
  on_disk_ = on_disk;
}

}  // namespace sconce::editor
