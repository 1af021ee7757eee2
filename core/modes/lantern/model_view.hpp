#pragma once

#include "core/modes/lantern/materials.hpp"
#include "core/modes/lantern/model_file.hpp"

namespace sconce::lantern {

/// The model of a scene whose subject is an asset, lit and ready to be drawn.
class ModelView {
 public:
  /// With the camera and size that the project's settings give.
  explicit ModelView(const Scene& scene);

  void draw(Rect area, Image& out) const;

  /// What shows at a pixel.
  struct Probe {
    int part = 0;
    int material = 0;
    Selection selection;
    /// Each corner's brightness index, and their mean by how much each counts there.
    std::array<int, 3> corners{};
    int index = 0;
  };
  std::optional<Probe> probe(Point pixel) const;
  Explanation explain(const Probe& found) const;

  /// One for each of the part's meshes.
  std::vector<Selection> selections(const Part& part) const;

  Lighting lighting;
  Asset asset;
  std::shared_ptr<const LoadedModel> loaded;
  /// With the asset's changes to their flags.
  std::vector<Material> materials;

  Camera camera;
  Size size;
  std::string_view show;
  /// Lights every lit mesh, in place of the pairs that the game would choose.
  std::optional<pl::Pair> solo;

 private:
  Rasteriser rasterised(Rect area) const;
  Surface surface_of(const Mesh& mesh) const;
  void shade(const Mesh& mesh, Selection selection, const pl::Pair& shading, std::vector<ClipVertex>& out) const;
  int index_of(const Vertex& vertex) const;

  /// For each material.
  std::vector<bool> textured_;
  std::optional<int> light_type_;
  bool bilinear_ = false;
};

}  // namespace sconce::lantern
