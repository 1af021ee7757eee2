#include "core/pipeline/subjects.hpp"

#include "core/modes/modes.hpp"
#include "core/modes/room_stage.hpp"
#include "core/pipeline/lookup.hpp"

namespace sconce {

std::span<const SubjectKind* const> all_subject_kinds() {
  static const std::vector<const SubjectKind*> all = [] {
    std::vector<const SubjectKind*> kinds;
    for (const Mode* mode : all_modes()) {
      for (const SubjectKind& kind : mode->info.subject_kinds) kinds.push_back(&kind);
    }
    return kinds;
  }();
  return all;
}

const SubjectKind* find_subject_kind(std::string_view asset_kind) {
  const auto found =
      std::ranges::find(all_subject_kinds(), asset_kind, [](const auto* kind) { return kind->asset->id; });
  return found == all_subject_kinds().end() ? nullptr : *found;
}

const SubjectKind* subject_kind_of(const Path& file, ArtCache& cache) {
  for (const SubjectKind* kind : all_subject_kinds()) {
    if (std::ranges::count(kind->endings, extension_of(file)) > 0) return kind;
    if (kind->also_takes != nullptr && kind->also_takes(file, cache)) return kind;
  }
  return nullptr;
}

const Mode& mode_of(const SubjectKind& kind) {
  return **std::ranges::find_if(
      all_modes(), [&](const Mode* mode) { return std::ranges::count(mode->info.asset_kinds, kind.asset) > 0; });
}

std::vector<Shared<Asset>> subject_assets(const Project& project) {
  std::vector<Shared<Asset>> assets = project.assets;
  std::erase_if(assets, [](const auto& asset) { return find_subject_kind(asset->kind) == nullptr; });
  return assets;
}

Shared<Asset> named_subject(const Project& project, const Id& id) {
  std::vector<Shared<Asset>> assets = subject_assets(project);
  const SubjectKind* first_kind =
      assets.empty() ? nullptr : mode_of(*find_subject_kind(assets.front()->kind)).info.subject_kinds.data();
  for (const SubjectKind* kind : all_subject_kinds()) {
    for (const std::string_view choice : kind->built_in)
      assets.emplace_back(Asset{Id(choice), "", std::string(kind->asset->id), kind->asset->built_in(choice)});
  }
  if (!id.empty()) return named(assets, "model or other asset", id);
  if (first_kind == nullptr) throw Error("there is nothing to show; import a map, a picture or a model");
  const auto found = std::ranges::find(assets, first_kind->asset->id, [](const auto& asset) { return asset->kind; });
  return found == assets.end() ? assets.front() : *found;
}

std::shared_ptr<const Stage> asset_stage(const Project& project, const Shared<Asset>& asset, ArtCache& cache) {
  Stage stage{.source = project, .project = project, .asset = asset, .memo = &cache.memo, .cache = &cache};
  stage.tiles = {.size = stage.room->tile, .tile = stage.room->tile};
  if (const auto link_problems = find_subject_kind(asset->kind)->link_problems) stage.problems = link_problems(stage);
  for (Problem& problem : stage.problems) problem.asset = asset->id;
  return std::make_shared<const Stage>(std::move(stage));
}

std::vector<Subject> subjects_of(const Project& project) {
  std::vector<Subject> subjects;
  const auto add = [&](Subject::Kind kind, const auto& things) {
    for (const auto& thing : things) subjects.push_back({kind, thing->id});
  };
  add(Subject::Kind::Room, project.rooms);
  add(Subject::Kind::Sheet, project.sheets);
  add(Subject::Kind::Asset, subject_assets(project));
  return subjects;
}

std::shared_ptr<const Stage> stage_of(const Project& project, const Subject& subject, ArtCache& cache) {
  if (subject.kind == Subject::Kind::Room) return room_stage(project, named(project.rooms, "room", subject.id), cache);
  if (subject.kind == Subject::Kind::Asset) return asset_stage(project, named_subject(project, subject.id), cache);
  return sheet_stage(project, *named(project.sheets, "sheet", subject.id), {}, cache);
}

}  // namespace sconce
