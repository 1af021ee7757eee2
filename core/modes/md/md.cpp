#include "core/modes/md/md.hpp"

#include "core/modes/unlit.hpp"

namespace sconce::md {
namespace {

class Skeleton final : public Mode {
 public:
  Skeleton() : Mode({.id = "md", .label = "Mega Drive"}) {}
  void render(const Scene& scene, Rect area, Image& out) const override { unlit_mode().render(scene, area, out); }
  Explanation explain(const Scene& scene, Point pixel) const override { return unlit_mode().explain(scene, pixel); }

 private:
  Rect room_view(const Scene& scene) const override { return unlit_mode().view(scene); }
};

}  // namespace

const Mode& mode() {
  static const Skeleton instance;
  return instance;
}

}  // namespace sconce::md
