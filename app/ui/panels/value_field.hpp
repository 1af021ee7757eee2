#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The widget for a setting's type. It changes `value`, or calls `store_later` once a dialog has been answered.
void value_field(Context& context, const Setting& setting, SettingValue& value,
                 const std::function<void(const SettingValue&)>& store_later);

}  // namespace sconce::ui
