#include "app/ui/modes/mode_extras.hpp"

#include "core/modes/bump/bump.hpp"
#include "core/modes/lantern/lantern.hpp"
#include "core/modes/lightmap/lightmap.hpp"
#include "core/modes/md/md.hpp"
#include "core/modes/pce/pce.hpp"
#include "core/modes/stencil/stencil.hpp"

namespace sconce::ui {

std::unique_ptr<ModeExtras> make_extras(const Mode& mode) {
  if (&mode == &pce::mode()) return make_pce_extras();
  if (&mode == &md::mode()) return make_md_extras();
  if (&mode == &lantern::mode()) return make_lantern_extras();
  if (&mode == &lightmap::mode()) return make_lightmap_extras();
  if (&mode == &bump::mode()) return make_bump_extras();
  if (&mode == &stencil::mode()) return make_stencil_extras();
  return std::make_unique<ModeExtras>();
}

}  // namespace sconce::ui
