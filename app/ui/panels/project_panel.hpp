#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The lists of rooms, sheets and other subjects, with thumbnails.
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

  /// One thing in a list. `source` is the part of the project that shows it.
  struct Row {
    std::string kind;
    Id id;
    std::string name;
    Project source;
  };

  void draw_row(Context& context, const Row& row, int index);
  void draw_assets(Context& context, const SubjectKind& kind);

  std::map<std::pair<std::string, Id>, Thumbnail> thumbnails_;
};

}  // namespace sconce::ui
