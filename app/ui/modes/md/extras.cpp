#include "app/ui/modes/mode_extras.hpp"

namespace sconce::ui {

std::unique_ptr<ModeExtras> make_md_extras() { return std::make_unique<ModeExtras>(); }

}  // namespace sconce::ui
