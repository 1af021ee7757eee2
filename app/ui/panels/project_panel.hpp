#pragma once

#include "app/ui/base/gallery.hpp"

namespace sconce::ui {

/// The lists of rooms, sheets and other subjects, with thumbnails.
class ProjectPanel {
 public:
  ProjectPanel();
  void draw(Context& context);

 private:
  struct Row {
    /// With the index, it makes the widget's id.
    const char* list;
    int index;
    std::string_view name;
    bool chosen;
    float height;
  };

  /// Returns true when it is clicked.
  bool draw_row(Context& context, const Subject& subject, const Row& row);
  void draw_assets(Context& context, const SubjectKind& kind);
  void draw_rooms(Context& context);
  void draw_sheets(Context& context);

  Gallery thumbnails_;
};

}  // namespace sconce::ui
