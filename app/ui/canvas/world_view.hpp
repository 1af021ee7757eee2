#pragma once

#include "app/ui/base/gallery.hpp"

namespace sconce::ui {

/// Every room, lit, on one canvas, where they can be selected together and opened.
class WorldView {
 public:
  WorldView();
  void draw(Context& context);

 private:
  float zoom() const;
  void navigate(Context& context, Size world);
  void select(Context& context, std::span<const ImRect> boxes);

  /// Up from 1 it enlarges by that much, and each step below halves.
  int level_ = 1;
  ImVec2 offset_;
  Gallery gallery_;
};

}  // namespace sconce::ui
