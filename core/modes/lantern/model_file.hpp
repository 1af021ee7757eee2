#pragma once

#include "core/modes/lantern/camera.hpp"
#include "core/scene/stage.hpp"

namespace sconce::lantern {

/// A model asset with its file and pictures loaded. What cannot be loaded is left out, and is among the problems.
struct LoadedModel {
  std::shared_ptr<const Model> model;
  Extent extent;
  /// For each material, or null.
  std::vector<std::shared_ptr<const Picture>> textures;
  std::vector<Problem> problems;
  /// Why the model is empty, if it is.
  std::optional<Error> failure;
};

std::shared_ptr<const LoadedModel> load_model(const Asset& asset, ArtCache& cache);

/// The stage's own asset if that is a model, or else the one that palettes are previewed on. That is the built-in
/// scene while the chosen model cannot be read. A built-in model's id is not among the project's.
Asset model_of(const Stage& stage);

}  // namespace sconce::lantern
