// The part of the rig that looks at a screen's focus.
#include "app/app_rig.h"
#include "app/frame/frame.h"
#include "gfx/ui/internal.h"
#include "support/testing.h"

static Ui *top_ui(const Rig *rig) {
    return rig->app->frame->stack[rig->app->frame->depth - 1].ui;
}

static int32_t focused_index(const Ui *ui) {
    for (int32_t i = 0; i < ui->listing.widget_count; i++) {
        if (same_point(widget_id(ui->listing.widgets[i]), ui->focus[ui->top_layer].widget)) {
            return i;
        }
    }
    fail_msg("no widget has the focus");
    return 0;
}

// A list keeps the direction until its end.
static int32_t widget_beyond(Rig *rig, Ui *ui, int32_t from, PadButton direction) {
    ui_focus(ui, ui->listing.widgets[from]);
    for (int32_t presses = 0; presses < 20 && focused_index(ui) == from; presses++) {
        rig_pad(rig, 0, direction);
    }
    return focused_index(ui);
}

void rig_assert_all_within_reach(Rig *rig) {
    rig_run_ms(rig, 0);
    Ui *ui = top_ui(rig);
    int32_t reached[UI_MAX_WIDGETS] = {focused_index(ui)};
    bool seen[UI_MAX_WIDGETS] = {false};
    int32_t count = 1;
    seen[reached[0]] = true;
    for (int32_t i = 0; i < count; i++) {
        const PadButton last = ui->listing.keeps_left_right[reached[i]] ? PAD_DOWN : PAD_RIGHT;
        for (PadButton direction = PAD_UP; direction <= last; direction++) {
            const int32_t next = widget_beyond(rig, ui, reached[i], direction);
            if (!seen[next]) {
                seen[next] = true;
                reached[count++] = next;
            }
        }
    }
    if (count != ui->listing.widget_count) {
        fail_msg("%d of the %d widgets of \"%s\"", (int)count, (int)ui->listing.widget_count,
                 app_screen_name(rig->app));
    }
}

void rig_focus_text(Rig *rig, const char *text) {
    const Point at = rig_find_text(rig, text);
    Ui *ui = top_ui(rig);
    for (int32_t i = 0; i < ui->listing.widget_count; i++) {
        if (box_contains(ui->listing.widgets[i], at)) {
            ui_focus(ui, ui->listing.widgets[i]);
            return;
        }
    }
    fail_msg("\"%s\" is on no widget", text);
}
