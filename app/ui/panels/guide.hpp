#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// A few first steps on the example, in a strip above the canvas, until it is closed.
class Guide {
 public:
  static bool is_due(const editor::Editor& editor);
  void draw(Context& context);

 private:
  std::size_t step_ = 0;
};

}  // namespace sconce::ui
