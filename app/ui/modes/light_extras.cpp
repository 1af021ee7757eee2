#include "app/ui/modes/light_extras.hpp"

#include "app/ui/modes/curve_field.hpp"
#include "app/ui/modes/light_handles.hpp"

namespace sconce::ui {

bool LightExtras::draw_field(Context& /*context*/, const Setting& setting, SettingValue& value) {
  if (&setting != &lights::curve_points) return false;
  lights::Curve curve = lights::parse_curve(std::get<std::string>(value)).value();
  curve_field("##curve", curve, held_point_);
  value = lights::curve_text(curve);
  return true;
}

void LightExtras::draw_over_canvas(const Context& context, const CanvasView& view) {
  draw_light_handles(context, view);
}

std::optional<editor::Gesture> LightExtras::grab(const Context& context, const CanvasView& view) {
  return grab_light_handle(context, view);
}

bool LightExtras::offers(const Context& context, const Setting& setting) const {
  const Light* light = chosen_light(context);
  if (light == nullptr || setting.owner != Owner::Light) return true;
  const SettingChain chain = context.scene->stage->settings(&light->settings);
  const std::string& shape = chain.text(lights::shape);
  if (&setting == &lights::picture) return shape == "picture";
  if (&setting == &lights::falloff) return shape != "picture";
  if (&setting == &lights::direction) return shape != "round";
  if (&setting == &lights::spread) return shape == "cone";
  if (&setting == &lights::offset) return chain.text(lights::carrier) != "none";
  return (&setting != &lights::flash_at && &setting != &lights::flash_every) || chain.number(lights::flash) > 0;
}

}  // namespace sconce::ui
