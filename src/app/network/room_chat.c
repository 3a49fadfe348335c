#include "room_chat.h"

#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "room_words.h"

enum {
    NAME_BYTES = 24,
};

// Draws one message above `*foot`, and moves that up.
static void draw_message(Canvas *canvas, const ChatLine *line, Colour colour, Box log,
                         int32_t *foot) {
    char name[NAME_BYTES] = "";
    int32_t indent = 0;
    if (line->name[0] != '\0') {
        utf8_copy_clean(name, sizeof name, line->name);
        indent = (utf8_length(name) + 1) * TEXT_DOTS;
    }
    // In a narrow log a long name has a row to itself.
    const int32_t name_rows = indent > log.width / 2;
    indent = name_rows > 0 ? DOTS : indent;
    // A log that is too low for a message shows its start.
    const int32_t rows = min_i32(paragraph_rows(line->text, (log.width - indent) / TEXT_DOTS),
                                 max_i32(log.height / DOTS - name_rows, 1));
    *foot -= (name_rows + rows) * DOTS;
    canvas_label(canvas, (Box){log.x, *foot, log.width, DOTS}, ALIGN_LEFT, colour, name);
    paragraph_draw(canvas,
                   (Box){log.x + indent, *foot + name_rows * DOTS, log.width - indent, rows * DOTS},
                   ALIGN_LEFT, line->name[0] == '\0' ? THEME_MUTED : THEME_TEXT, line->text);
}

// In a party a seat may be at any table, so its side says nothing.
static Colour name_colour(const App *app, const RoomView *view, const ChatLine *line) {
    if (line->seat == NONE || view->state.settings.party) {
        return THEME_GOLD;
    }
    return theme_team(seat_side(line->seat) == room_near_side(view),
                      app_view_options(app).colour_blind)
        .light;
}

void room_chat_draw(const App *app, const RoomView *view, Canvas *canvas, Box box) {
    int32_t foot = box.y + box.height;
    box.height = box.height / DOTS * DOTS;
    box.y = foot - box.height;
    const Box old_clip = canvas_clip(canvas, box);
    const int32_t oldest = max_i32(view->chat_count - NET_CHAT_LINES, 0);
    for (int32_t n = view->chat_count - 1; n >= oldest && foot > box.y; n--) {
        const ChatLine *line = &view->chat[n % NET_CHAT_LINES];
        draw_message(canvas, line, name_colour(app, view, line), box, &foot);
    }
    canvas_unclip(canvas, old_clip);
}

void room_chat_draw_panel(const App *app, const RoomView *view, Ui *ui, Box panel) {
    const int32_t height = max_i32((panel.height - DOTS / 4) / DOTS, 1) * DOTS;
    ui_panel(ui, box_inset(panel, 2 * LINE_DOTS));
    room_chat_draw(app, view, ui_canvas(ui),
                   box_around(box_centre(panel), panel.width - 3 * TEXT_DOTS, height));
}

FieldResult room_chat_list_entry(App *app, Ui *ui, Box box, char text[NET_CHAT_SIZE]) {
    const FieldResult field = ui_field(ui, box, "", text, NET_CHAT_SIZE, "Say something");
    if (!field.submitted || text[0] == '\0') {
        return field;
    }
    if (room_client_say(online_client(app->online), text)) {
        text[0] = '\0';
    } else {
        app_toast(app, TOAST_BAD, "Your last lines are still on their way.");
    }
    return field;
}
