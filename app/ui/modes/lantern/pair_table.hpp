#pragma once

#include "app/ui/modes/lantern/desk.hpp"

namespace sconce::lantern {

/// Every palette of the file at once. A click chooses the one to edit.
class PairTable {
 public:
  void draw(Context& context, Desk& desk);

 private:
  void draw_cell(Context& context, Desk& desk, const PaletteFile& file, Slot slot, ImVec2 size);

  bool curves_ = false;
  std::map<Slot, Texture> strips_;
};

}  // namespace sconce::lantern
