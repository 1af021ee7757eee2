#include "app/ui/modes/mode_extras.hpp"

#include "core/modes/pce/pce.hpp"

namespace sconce::ui {

std::unique_ptr<ModeExtras> make_extras(const Mode& mode) {
  if (&mode == &pce::mode()) return make_pce_extras();
  return std::make_unique<ModeExtras>();
}

}  // namespace sconce::ui
