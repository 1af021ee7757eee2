#pragma once

#include <span>

#include "core/base/json.hpp"
#include "core/modes/exporter.hpp"
#include "core/paint/shapes.hpp"
#include "core/project/vocabulary.hpp"
#include "core/scene/scene.hpp"

namespace sconce {

/// Why a pixel has its colour.
struct Explanation {
  struct Fact {
    /// Where it goes in the JSON form, as a JSON pointer: "/tile/palette".
    std::string pointer;
    std::variant<std::nullptr_t, bool, int, std::string> value;
  };

  /// One line, for the status bar.
  std::string summary;
  std::vector<Fact> facts;
};

/// A picture that shows one stage of a mode's working, such as the light alone.
struct ModeView {
  std::string_view id;
  std::string_view label;
};

/// Where a layer's cells lie, if not from the corner of the room to its edges.
struct LayerPlace {
  /// Of cell 0,0, in room pixels.
  Point origin;
  /// In cells.
  std::optional<Rect> bounds;
};

/// A kind of asset that can be imported from a file and looked at by itself, as a room or a sheet can.
struct SubjectKind {
  const AssetKind* asset = nullptr;
  /// Over its list in the editor.
  std::string_view heading;
  /// Of the files that are always of this kind, in lower case.
  std::vector<std::string_view> endings;
  /// Whether a file with another ending is one too.
  bool (*also_takes)(const Path& file, ArtCache& cache) = nullptr;
  /// Adds the file to the project, and gives the asset's id. It is called for any file that the user says is one.
  Id (*import)(Project& project, const Path& file, ArtCache& cache) = nullptr;
  /// Faults in the links of the stage's asset.
  std::vector<Problem> (*link_problems)(const Stage& stage) = nullptr;
  /// A small picture of the scene's asset.
  Image (*thumbnail)(const Scene& scene) = nullptr;
  /// Choices of `AssetKind::built_in` that can be shown with no asset in the project.
  std::vector<std::string_view> built_in;
  /// The choice that a new one is a copy of. Empty where they only come from files.
  std::string_view starts_as;
};

struct ModeInfo {
  std::string_view id;
  std::string_view label;
  std::vector<const Setting*> settings;
  std::vector<const LayerSpec*> layers;
  Movement movement = walk_by_pixels;
  /// Not empty where the mode cuts a large room into a grid of screens.
  Size screen_grid;
  std::vector<const AssetKind*> asset_kinds;
  std::vector<ModeView> views;
  std::vector<Exporter> exporters;
  /// Each is also among `asset_kinds`.
  std::vector<SubjectKind> subject_kinds;
};

/// One lighting model. It holds no state: what it prepares goes in the stage's memo.
/// All places are in room pixels.
class Mode {
 public:
  explicit Mode(ModeInfo info) : info(std::move(info)) {}
  Mode(const Mode&) = delete;
  Mode& operator=(const Mode&) = delete;
  virtual ~Mode() = default;

  /// What the player would see: the console's screen, the whole room or an asset's picture. For a lone sheet, its
  /// frame.
  Rect view(const Scene& scene) const {
    return scene.shows_lone_sheet() ? scene.poses.front().bounds : room_view(scene);
  }
  /// Draws any `area` into `out`, reusing its memory. The same scene always gives the same pixels.
  virtual void render(const Scene& scene, Rect area, Image& out) const = 0;
  virtual Explanation explain(const Scene& scene, Point pixel) const = 0;
  virtual std::vector<Problem> check(const Scene& /*scene*/) const { return {}; }
  /// One of this mode's layers as it takes effect: the paint, and where there is none, what the mode works out.
  /// Empty where that is the user's paint alone.
  virtual CellReader shown_cells(const Scene& /*scene*/, const LayerSpec& /*layer*/) const { return {}; }
  virtual LayerPlace place_of(const Scene& /*scene*/, const LayerSpec& /*layer*/) const { return {}; }
  /// Puts one of a room's layers into the project, as a stroke that began on `scene` has left it.
  virtual void store_paint(Project& project, const Scene& scene, const LayerSpec& layer, const Grid& paint) const {
    store_painted(edit_id(project.rooms, scene.room().id)->painted, layer.key, paint);
  }
  /// The palette that the scene is drawn with, in its own order. Empty where there is none but the picture's colours.
  virtual Palette palette(const Scene& /*scene*/) const { return {}; }
  /// Adds this mode's part of the JSON export, for the scenes of all rooms and sheets at tick 0.
  virtual void describe(std::span<const Scene> /*scenes*/, Json& /*document*/) const {}

  const ModeInfo info;

 private:
  virtual Rect room_view(const Scene& scene) const = 0;
};

}  // namespace sconce
