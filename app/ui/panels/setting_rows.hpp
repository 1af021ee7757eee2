#pragma once

#include "app/ui/modes/mode_extras.hpp"
#include "core/pipeline/assign.hpp"

namespace sconce::ui {

/// A row for each of the mode's settings whose narrowest owner is in `owners`, editing what `holder` holds.
/// `chain` starts with the holder's own settings, which may be null.
void setting_rows(Context& context, ModeExtras& extras, const Holder& holder, const SettingChain& chain,
                  std::initializer_list<Owner> owners);

/// An asset's name and settings.
void asset_rows(Context& context, ModeExtras& extras, const Asset& asset);

/// The game's own data. Returns whether it changed.
bool property_rows(Properties& properties, std::string& new_name);

}  // namespace sconce::ui
