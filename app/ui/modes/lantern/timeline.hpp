#pragma once

#include "app/ui/modes/lantern/desk.hpp"

namespace sconce::lantern {

/// A blend over one repeat: its curve, its keys and the present tick.
class Timeline {
 public:
  /// 0 while the palettes do not blend.
  static float height(const Context& context);
  void draw(Context& context);

 private:
  struct Lane;
  void handle_mouse(Context& context, const Lane& lane, BlendKeys keys);

  /// The tick of the key being dragged.
  std::optional<int> held_;
};

}  // namespace sconce::lantern
