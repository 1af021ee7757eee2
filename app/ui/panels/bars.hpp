#pragma once

#include "app/ui/base/context.hpp"

/// The strips around the canvas. They keep no state.
namespace sconce::ui {

void draw_menu_bar(Context& context);
/// The actions of one group, as the items of a menu.
void draw_action_items(Context& context, std::string_view group);
void draw_mode_bar(Context& context);
void draw_toolbar(Context& context);
void draw_transport(Context& context);
void draw_status_bar(const Context& context);
/// Takes the status bar's place during long work.
void draw_progress(editor::Task& task);

}  // namespace sconce::ui
