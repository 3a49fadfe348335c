// Buttons, toggles, sliders, choices and tabs.
#include "base/utf8.h"
#include "internal.h"

#define PRIMARY_FILL COLOUR_RGB(0x1E55B8)
#define PRIMARY_EDGE COLOUR_RGB(0x5E9BF0)

enum {
    ARROW_DOTS = 3 * TEXT_DOTS,
    SWITCH_DOTS = 4 * TEXT_DOTS,
    NUMBER_DOTS = 4 * TEXT_DOTS,
};

Box ui_face(Box box) {
    // A box of one row has no height to spare.
    const int32_t gap = box.height > DOTS ? GAP : 0;
    return (Box){box.x + GAP, box.y + gap, box.width - 2 * GAP, box.height - 2 * gap};
}

static void draw_face(Canvas *canvas, Box face, Colour fill, Colour edge, bool lit) {
    canvas_fill(canvas, face, fill);
    canvas_frame(canvas, face, lit && face.height > DOTS ? 2 * LINE_DOTS : LINE_DOTS,
                 lit ? THEME_GOLD : edge);
}

void ui_draw_ring(Ui *ui, Box button) {
    if (ui_is_live(ui)) {
        canvas_frame(ui_canvas(ui), ui_face(button), 2 * LINE_DOTS, THEME_GOLD);
    }
}

Box ui_draw_row(Ui *ui, Box box, const char *label, const Spot *spot) {
    const bool raised = spot->lit || spot->hovered;
    draw_face(ui_canvas(ui), ui_face(box), raised ? THEME_RAISED : THEME_PANEL, THEME_RAISED,
              spot->lit);
    Box value = {box.x + TEXT_DOTS, box.y, box.width - 2 * TEXT_DOTS, box.height};
    if (label[0] != '\0') {
        const int32_t columns = box.width / TEXT_DOTS;
        const int32_t wanted = max_i32(utf8_length(label) + 2, columns / 3);
        const int32_t used = min_i32(wanted, columns * 3 / 4) * TEXT_DOTS;
        canvas_label(ui_canvas(ui),
                     (Box){value.x + TEXT_DOTS / 2, box.y, used - TEXT_DOTS, box.height},
                     ALIGN_LEFT, raised ? THEME_TEXT : THEME_MUTED, label);
        value.x += used;
        value.width -= used;
    }
    return value;
}

bool ui_button_as(Ui *ui, Box box, const char *label, ButtonStyle style) {
    static const struct {
        Colour fill, edge, ink;
    } looks[] = {
        [BUTTON_PLAIN] = {THEME_PANEL, THEME_BORDER, THEME_TEXT},
        [BUTTON_PRIMARY] = {PRIMARY_FILL, PRIMARY_EDGE, COLOUR_WHITE},
        [BUTTON_DANGER] = {COLOUR_RGB(0x3A1518), COLOUR_RGB(0x8C3430), COLOUR_RGB(0xFFB4AB)},
        [BUTTON_DISABLED] = {THEME_BACKGROUND, THEME_RAISED, THEME_DISABLED},
    };
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    const Colour lit_fill =
        style == BUTTON_PLAIN ? THEME_RAISED : colour_scale(looks[style].fill, 120);
    const int32_t sink = spot.held && box_contains(box, spot.pointer) ? LINE_DOTS : 0;
    const Box face = box_moved(ui_face(box), 0, sink);
    draw_face(ui_canvas(ui), face, spot.lit || spot.hovered ? lit_fill : looks[style].fill,
              looks[style].edge, spot.lit);
    canvas_label(ui_canvas(ui), box_moved(box, 0, sink), ALIGN_CENTRE, looks[style].ink, label);
    if (spot.pressed && style == BUTTON_DISABLED) {
        ui->outcome = UI_REFUSED;
        return false;
    }
    return spot.pressed;
}

bool ui_button(Ui *ui, Box box, const char *label) {
    return ui_button_as(ui, box, label, BUTTON_PLAIN);
}

bool ui_toggle(Ui *ui, Box box, const char *label, bool *value) {
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    *value = *value != spot.pressed;
    const Box room = ui_draw_row(ui, box, label, &spot);
    const Box track = {room.x + room.width - SWITCH_DOTS + TEXT_DOTS / 2,
                       box_centre(box).y - DOTS / 3, SWITCH_DOTS - TEXT_DOTS, DOTS * 2 / 3};
    const int32_t knob = track.height - 2 * GAP;
    canvas_fill(canvas, track, *value ? PRIMARY_FILL : THEME_BACKGROUND);
    canvas_frame(canvas, track, LINE_DOTS, *value ? PRIMARY_EDGE : THEME_BORDER);
    canvas_fill(
        canvas,
        (Box){track.x + (*value ? track.width - knob - GAP : GAP), track.y + GAP, knob, knob},
        *value ? COLOUR_WHITE : THEME_DISABLED);
    if (room.width >= 2 * SWITCH_DOTS) {
        canvas_label(canvas,
                     (Box){room.x, room.y, room.width - SWITCH_DOTS - TEXT_DOTS / 2, room.height},
                     ALIGN_RIGHT, *value ? THEME_TEXT : THEME_DISABLED, *value ? "On" : "Off");
    }
    return spot.pressed;
}

bool ui_slider(Ui *ui, Box box, const char *label, int32_t *value, int32_t low, int32_t high,
               int32_t step) {
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, box, SPOT_KEEPS_LEFT_RIGHT);
    const Box room = ui_draw_row(ui, box, label, &spot);
    const Box track = {room.x + TEXT_DOTS, box_centre(box).y - GAP,
                       max_i32(room.width - NUMBER_DOTS - 2 * TEXT_DOTS, 1), 2 * GAP};
    const int32_t before = *value;
    int32_t wanted = before + (spot.step.x - spot.wheel) * step;
    // A click on the label is no request for the lowest value.
    if (spot.held && ui->held_from.x >= room.x - TEXT_DOTS) {
        const int32_t along = clamp_i32(spot.pointer.x - track.x, 0, track.width);
        wanted = low + divide_rounded(scale_i32(high - low, along, track.width), step) * step;
    }
    *value = clamp_i32(wanted, low, high);

    const int32_t span = max_i32(high - low, 1);
    const Point knob = {track.x + scale_i32(track.width, *value - low, span), box_centre(box).y};
    ui_progress(ui, track, *value - low, span, PRIMARY_EDGE);
    canvas_fill(canvas, box_around(knob, DOTS / 4, DOTS * 2 / 3),
                spot.lit ? THEME_GOLD : THEME_TEXT);
    ui_label(ui, box_moved(room, -TEXT_DOTS / 2, 0), ALIGN_RIGHT, THEME_TEXT, "%d", (int)*value);
    return *value != before;
}

int32_t ui_stepper(Ui *ui, Box box, const char *label, const char *shown) {
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, box, SPOT_KEEPS_LEFT_RIGHT);
    const Box room = ui_draw_row(ui, box, label, &spot);
    const Box left = {room.x, room.y, ARROW_DOTS, room.height};
    const Box right = box_moved(left, room.width - ARROW_DOTS, 0);
    const Box middle = {room.x + ARROW_DOTS, room.y, room.width - 2 * ARROW_DOTS, room.height};
    const bool pointing = spot.hovered || (spot.pressed && ui_device(ui) == DEVICE_POINTER);
    const bool backward = pointing && spot.pointer.x >= left.x - TEXT_DOTS &&
                          spot.pointer.x < left.x + left.width + TEXT_DOTS;
    canvas_label(canvas, left, ALIGN_CENTRE,
                 spot.lit && (backward || !pointing) ? THEME_GOLD : THEME_DISABLED, "◄");
    canvas_label(canvas, middle, ALIGN_CENTRE, THEME_TEXT, shown);
    canvas_label(canvas, right, ALIGN_CENTRE, spot.lit && !backward ? THEME_GOLD : THEME_DISABLED,
                 "►");
    if (spot.pressed) {
        ui->outcome = UI_MOVED;
        return backward ? -1 : 1;
    }
    return spot.step.x;
}

bool ui_choice(Ui *ui, Box box, const char *label, int32_t *index, const char *const *options,
               int32_t count) {
    if (count <= 0) {
        ui_stepper(ui, box, label, "");
        return false;
    }
    const int32_t before = clamp_i32(*index, 0, count - 1);
    *index = (before + count + ui_stepper(ui, box, label, options[before])) % count;
    return *index != before;
}

// -1, 0 or 1.
static int32_t take_tab_shortcut(Ui *ui) {
    const InputEvent *event = ui_event(ui);
    if (event != NULL && input_is_key(event, KEY_TAB) && event->control) {
        ui_take(ui, UI_MOVED);
        return event->shift ? -1 : 1;
    }
    if (ui_pad(ui, PAD_LEFT_SHOULDER)) {
        return -1;
    }
    return ui_pad(ui, PAD_RIGHT_SHOULDER) ? 1 : 0;
}

// Tabs are equally wide, unless a name would then touch its neighbour.
static Box tab_box(Box box, const char *const *names, int32_t count, int32_t index) {
    const int32_t equal = box.width / count;
    int32_t longest = 0;
    int32_t before = 0;
    int32_t all = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t width = utf8_length(names[i]) * TEXT_DOTS;
        longest = max_i32(longest, width);
        before += i < index ? width : 0;
        all += width;
    }
    if (longest + 2 * TEXT_DOTS <= equal || all > box.width) {
        return (Box){box.x + index * equal, box.y, equal, box.height};
    }
    const int32_t spare = (box.width - all) / count;
    return (Box){box.x + before + index * spare, box.y,
                 utf8_length(names[index]) * TEXT_DOTS + spare, box.height};
}

bool ui_tabs(Ui *ui, Box box, int32_t *index, const char *const *names, int32_t count) {
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, box, SPOT_KEEPS_LEFT_RIGHT);
    const bool pointing = ui_device(ui) == DEVICE_POINTER;
    int32_t pointed = count - 1;
    while (pointed > 0 && spot.pointer.x < tab_box(box, names, count, pointed).x) {
        pointed--;
    }
    const int32_t before = *index;
    const int32_t step = spot.step.x + take_tab_shortcut(ui) + (spot.pressed ? 1 : 0);
    *index = spot.pressed && pointing ? pointed : (before + count + step) % count;

    const int32_t foot = box.y + box.height - GAP;
    canvas_fill(canvas, (Box){box.x + GAP, foot - LINE_DOTS, box.width - 2 * GAP, LINE_DOTS},
                THEME_BORDER);
    for (int32_t i = 0; i < count; i++) {
        const Box tab = tab_box(box, names, count, i);
        const Box face = ui_face(tab);
        const bool hovered = spot.hovered && i == pointed;
        if (i == *index) {
            canvas_fill(canvas, face, THEME_RAISED);
            canvas_fill(canvas, (Box){face.x, foot - GAP, face.width, GAP}, THEME_GOLD);
        }
        if (spot.lit && i == *index) {
            canvas_frame(canvas, face, LINE_DOTS, THEME_GOLD);
        }
        canvas_label(canvas, tab, ALIGN_CENTRE, i == *index || hovered ? THEME_TEXT : THEME_MUTED,
                     names[i]);
    }
    ui_hint(ui, NULL, "LB RB", "Tabs");
    return *index != before;
}
