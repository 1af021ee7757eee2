#include "app/ui/panels/history_panel.hpp"

#include "app/ui/base/widgets.hpp"

namespace sconce::ui {

void draw_history(Context& context) {
  editor::Document& document = context.editor.document;
  heading("History");
  const std::vector<std::string> labels = document.history();
  for_visible_rows(labels.size(), [&](int row) {
    const std::size_t step = labels.size() - 1 - row;
    const bool is_current = step == document.current_step();
    if (list_row("step", row, is_current, em(1.3F))) context.later([&document, step] { document.go_to_step(step); });
    draw_text({item_box().Min + ImVec2(em(0.3F), 0), item_box().Max}, labels[step].empty() ? "As opened" : labels[step],
              is_current ? color::accent : (step > document.current_step() ? faded(color::dim, 150) : color::text));
  });
}

}  // namespace sconce::ui
