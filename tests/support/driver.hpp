#pragma once

#include <imgui_internal.h>

#include <bit>
#include <stdexcept>

#include "app/ui/shell.hpp"
#include "tests/support/find_widget.hpp"

namespace sconce::test {

/// Runs the real editor with no display, and works it with mouse and keyboard events alone.
class Driver : private ui::TextureStore {
 public:
  explicit Driver(float scale = 1) : context_(ImGui::CreateContext(), ImGui::DestroyContext) {
    ui::apply_theme(scale);
    // As the OpenGL renderer does, which lets a window have more than 65,536 vertices.
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    ImGui::GetIO().DisplaySize = {1440 * scale, 900 * scale};
    settle();
  }

  void frame() { shell.frame(1.0 / 60); }
  void settle() {
    while (shell.input.pending()) frame();
    for (int i = 0; i < 3; ++i) frame();
  }

  /// Where the front widget with this id is.
  Rect find(const std::string& label) {
    ImGuiContext& imgui = *context_;
    for (ImGuiWindow* window :
         std::vector(std::reverse_iterator(imgui.Windows.end()), std::reverse_iterator(imgui.Windows.begin()))) {
      if (!window->Active) continue;
      if (const auto box = find_widget(*window, label, [&] { shell.frame(1e-4); }))
        return Rect::at(ui::to_point(box->Min), ui::to_size(box->GetSize()));
    }
    throw std::runtime_error("no widget has the id " + label);
  }

  /// The display position of a pixel of the open room or sheet.
  Point on_canvas(Point pixel) {
    const editor::Viewport& viewport = editor.work.viewport;
    return find("canvas").origin() + viewport.to_canvas(pixel) + Point{viewport.zoom() / 2, viewport.zoom() / 2};
  }

  void press(Point at, int button = 0) { send({ui::MouseMove{at}, ui::MouseButton{button, true}}); }
  void move(Point to) { send({ui::MouseMove{to}}); }
  void release(int button = 0) { send({ui::MouseButton{button, false}}); }
  void drag(Point from, Point to, int button = 0) {
    press(from, button);
    move(to);
    release(button);
  }
  void click(Point at, int button = 0) { drag(at, at, button); }
  void click(const std::string& label) { click(find(label).centre()); }

  void key(ui::Key key) {
    key.down = true;
    send({key, ui::Key{.name = key.name}});
  }
  void key(const char* name) { key(ui::Key{.name = name}); }
  void ctrl(const char* name) { key({.name = name, .ctrl = true}); }
  void hold(const char* name, int frames) {
    shell.input.push(ui::Key{.name = name, .down = true});
    for (int i = 0; i < frames; ++i) frame();
    send({ui::Key{.name = name}});
  }
  /// ASCII only. Each letter comes with its key, as from a real keyboard.
  void type(std::string_view words) {
    for (const char c : words) {
      const std::string name(1, static_cast<char>(std::toupper(c)));
      for (const ui::InputEvent& event : std::initializer_list<ui::InputEvent>{
               ui::Key{name, true}, ui::Character{static_cast<unsigned>(c)}, ui::Key{name}}) {
        shell.input.push(event);
      }
    }
    settle();
  }

  int uploads = 0;
  editor::Editor editor;

 private:
  ImTextureID upload(ImTextureID /*old*/, const Image& /*image*/) override {
    ++uploads;
    return std::bit_cast<ImTextureID>(this);
  }
  void release(ImTextureID /*texture*/) override {}
  void send(std::initializer_list<ui::InputEvent> events) {
    for (const ui::InputEvent& event : events) shell.input.push(event);
    settle();
  }

  std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context_;

 public:
  ui::Shell shell{editor, *this};
};

}  // namespace sconce::test
