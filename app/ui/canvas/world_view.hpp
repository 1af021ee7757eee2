#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// Every room, lit, on one canvas, where they can be selected together and opened.
class WorldView {
 public:
  /// Returns true while some pictures are still to be made.
  bool draw(Context& context);

 private:
  struct Picture {
    Project source;
    int art_version = -1;
    int tick = 0;
    int shrink = 0;
    int last_frame = 0;
    Texture texture;
  };

  float zoom() const;
  void navigate(Context& context, Size world);
  void select(Context& context, std::span<const ImRect> boxes);
  bool update(Context& context, const Shared<Room>& room, Picture& picture, bool has_time) const;

  /// Up from 1 it enlarges by that much, and each step below halves.
  int level_ = 1;
  ImVec2 offset_;
  std::map<Id, Picture> pictures_;
};

}  // namespace sconce::ui
