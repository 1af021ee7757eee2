#pragma once

#include <optional>

#include "core/project/project.hpp"

namespace sconce {

/// What holds some settings: the project, a sheet, an asset, a room, or one thing in a room.
struct Holder {
  Owner owner = Owner::Project;
  /// The room, the sheet or the asset.
  Id id;
  /// A layer, light or actor of that room.
  Id part;
  Point screen;
};

/// The holder's own settings, for editing. A UsageError lists the ids that there are.
Settings& settings_of(Project& project, const Holder& holder);

/// Sets a setting, or with no value clears it so that it is inherited again.
void set_setting(Project& project, const Holder& holder, const Setting& setting, std::optional<SettingValue> value);

/// Reads "KEY=VALUE", or "KEY=" to clear, and sets it on the holder. "mode" chooses the project's mode,
/// and "preset" applies one.
void assign(Project& project, const Holder& holder, std::string_view assignment);

/// Makes "KEY=VALUE" hold everywhere, whatever rooms, sheets and their parts say.
void assign_everywhere(Project& project, std::string_view assignment);

}  // namespace sconce
