#pragma once

#include "app/ui/modes/lantern/light_gizmo.hpp"

namespace sconce::lantern {

/// The lit model, to orbit, pan and zoom.
class ModelCanvas {
 public:
  void draw(Context& context, Desk& desk);

 private:
  /// All that the picture depends on.
  struct Shown {
    std::shared_ptr<const Stage> stage;
    Pairs pairs;
    std::optional<pl::Pair> solo;
    Camera camera;
    Size size;
    std::string_view show;

    bool operator==(const Shown&) const = default;
  };

  void navigate(Context& context, Desk& desk, const ModelView& view);
  void update_picture(Context& context, const Desk& desk, ModelView view);
  void follow_mouse(Context& context, Desk& desk, const ModelView& view);

  LightGizmo gizmo_;
  std::optional<Shown> shown_;
  std::optional<int> marked_;
  Image picture_;
  /// The view of the brightness index. Empty until it is needed.
  Image levels_;
  Texture texture_;
  /// The file or shape that the camera was set for.
  std::array<SettingValue, 2> source_;
};

}  // namespace sconce::lantern
