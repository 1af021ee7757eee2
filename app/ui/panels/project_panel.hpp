#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The lists of rooms and sheets, with thumbnails.
class ProjectPanel {
 public:
  void draw(Context& context);

 private:
  struct Thumbnail {
    /// The part of the project that it was made from.
    Project source;
    int art_version = -1;
    int last_frame = 0;
    Texture texture;
  };

  void draw_row(Context& context, const Project& subject, int index);

  std::map<std::pair<bool, Id>, Thumbnail> thumbnails_;
};

}  // namespace sconce::ui
