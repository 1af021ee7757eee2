#pragma once

#include "app/ui/base/form.hpp"
#include "app/ui/modes/mode_extras.hpp"
#include "core/modes/lantern/model_view.hpp"
#include "core/modes/lantern/settings.hpp"

/// The editor's Lantern panels.
namespace sconce::lantern {

using namespace sconce::ui;

/// A value that one panel leaves for the others, and that lapses once it stops.
template <class Value>
class Passing {
 public:
  void set(Value value) { held_ = {std::move(value), ImGui::GetFrameCount()}; }
  /// Null if it was set neither in this frame nor in the one before.
  const Value* get() const { return held_ && held_->second + 1 >= ImGui::GetFrameCount() ? &held_->first : nullptr; }

 private:
  std::optional<std::pair<Value, int>> held_;
};

/// What the panels share. None of it is saved.
struct Desk {
  /// What lights the pixel under the mouse.
  struct Spot {
    Selection selection;
    int index = 0;

    bool uses(Slot slot) const { return (slot.specular ? selection.specular : selection.diffuse) == slot.pair; }
  };

  /// The palette being edited.
  Slot slot;
  /// Its pair lights the whole model.
  bool solo = false;
  /// What shows through a palette's alpha: nothing, black, white or a chequer.
  int background = 0;
  Passing<Spot> hovered_spot;
  Passing<int> hovered_index;
  std::optional<int> material;
  /// The view of the model, once it differs from the project's.
  std::optional<Camera> camera;
};

/// The palettes on show, with any edit made earlier in this frame.
Asset shown_palettes(const Context& context);
std::shared_ptr<const PaletteFile> shown_file(const Context& context);
/// What holds the choice of palettes: the open room, or else the project.
void choose_palettes(editor::Editor& editor, const Id& id);

/// These change the palettes or the model on show. A built-in one is first copied into the project.
void change_palettes(editor::Editor& editor, const std::string& label, const std::function<void(Settings&)>& change);
void change_model(editor::Editor& editor, const std::string& label, const std::function<void(Settings&)>& change);
/// Empty text unsets it.
void put_text(Settings& settings, const Setting& setting, const std::string& text);
void store_edit(editor::Editor& editor, const std::string& label, Slot slot, const Edit& edit);
/// As single colours, wherever they differ from the imported ones.
void store_ramp(editor::Editor& editor, const std::string& label, Slot slot, const Ramp& ramp);

/// "Diffuse 0".
std::string title_of(Slot slot);
/// What the game lights with it.
std::string_view use_of(Slot slot);

}  // namespace sconce::lantern
