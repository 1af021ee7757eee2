#pragma once

#include "app/ui/modes/lantern/desk.hpp"

/// The inspector's rows for the palettes on show.
namespace sconce::lantern {

/// The usual rows for these settings of an asset, or with none, of the project.
void usual_rows(Context& context, const Asset* asset, std::initializer_list<const Setting*> shown);
/// A row that chooses among `built_in` and the project's assets of a kind. It gives the id that was picked, if any.
std::optional<Id> asset_picker(const Context& context, const Setting& reference,
                               std::span<const std::string_view> built_in, const Asset& shown);
void name_row(Context& context, const Asset& asset);

void palettes_picker(Context& context);
void file_rows(Context& context);
void angle_rows(Context& context);
void ninja_rows(Context& context);
void blend_rows(Context& context);

}  // namespace sconce::lantern
