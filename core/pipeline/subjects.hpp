#pragma once

#include "core/modes/mode.hpp"

/// What can be looked at by itself: rooms, sheets, and some assets, whichever mode those belong to.
namespace sconce {

struct Subject {
  enum class Kind { Room, Sheet, Asset };

  Kind kind = Kind::Room;
  Id id;

  bool operator<(const Subject& other) const { return std::tie(kind, id) < std::tie(other.kind, other.id); }
  bool operator==(const Subject&) const = default;
};

/// Rooms, then sheets, then assets.
std::vector<Subject> subjects_of(const Project& project);
/// The project has the subject.
std::shared_ptr<const Stage> stage_of(const Project& project, const Subject& subject, ArtCache& cache);

std::span<const SubjectKind* const> all_subject_kinds();
/// Null for a kind of asset that is only ever used by other things.
const SubjectKind* find_subject_kind(std::string_view asset_kind);
/// Null where the file is no kind's.
const SubjectKind* subject_kind_of(const Path& file, ArtCache& cache);
const Mode& mode_of(const SubjectKind& kind);

/// In the project's order.
std::vector<Shared<Asset>> subject_assets(const Project& project);
/// By id or name, or else a built-in one. With an empty `id`, the project's first of the mode's first kind, or that
/// kind's first built-in one. A UsageError lists the ids.
Shared<Asset> named_subject(const Project& project, const Id& id);

/// The asset is of a subject kind.
std::shared_ptr<const Stage> asset_stage(const Project& project, const Shared<Asset>& asset, ArtCache& cache);

}  // namespace sconce
