// The lobby's chat.
#include "base/utf8.h"
#include "lobby.h"

enum {
    NAME_BYTES = 24,
};

// Draws one message above `*foot`, and moves that up.
static void draw_message(const Lobby *lobby, Ui *ui, const ChatLine *line, Box log, int32_t *foot) {
    char name[NAME_BYTES] = "";
    int32_t indent = 0;
    if (line->name[0] != '\0') {
        utf8_copy_clean(name, sizeof name, line->name);
        indent = (utf8_length(name) + 1) * TEXT_DOTS;
    }
    // In a narrow log a long name has a row to itself.
    const int32_t name_rows = indent > log.width / 2;
    indent = name_rows > 0 ? DOTS : indent;
    const int32_t rows = ui_paragraph_rows(line->text, (log.width - indent) / TEXT_DOTS);
    *foot -= (name_rows + rows) * DOTS;
    const Colour colour =
        line->seat == NONE ? THEME_GOLD : lobby_side_colours(lobby, seat_side(line->seat)).light;
    canvas_label(ui_canvas(ui), (Box){log.x, *foot, log.width, DOTS}, ALIGN_LEFT, colour, name);
    ui_paragraph(ui,
                 (Box){log.x + indent, *foot + name_rows * DOTS, log.width - indent, rows * DOTS},
                 ALIGN_LEFT, line->name[0] == '\0' ? THEME_MUTED : THEME_TEXT, line->text);
}

void lobby_draw_chat(const Lobby *lobby, Ui *ui, Box panel) {
    const RoomView *view = lobby->view;
    const int32_t height = max_i32((panel.height - DOTS / 4) / DOTS, 1) * DOTS;
    const Box log = box_around(box_centre(panel), panel.width - 3 * TEXT_DOTS, height);
    ui_panel(ui, box_inset(panel, 8));
    const Box old_clip = canvas_clip(ui_canvas(ui), log);
    const int32_t oldest = max_i32(view->chat_count - NET_CHAT_LINES, 0);
    int32_t foot = log.y + log.height;
    for (int32_t n = view->chat_count - 1; n >= oldest && foot > log.y; n--) {
        draw_message(lobby, ui, &view->chat[n % NET_CHAT_LINES], log, &foot);
    }
    canvas_unclip(ui_canvas(ui), old_clip);
}

void lobby_list_chat_entry(Lobby *lobby, Ui *ui, Box entry) {
    const FieldResult field =
        ui_field(ui, entry, "", lobby->message, sizeof lobby->message, "Say something");
    if (!field.submitted || lobby->message[0] == '\0') {
        return;
    }
    if (room_client_say(lobby->client, lobby->message)) {
        lobby->message[0] = '\0';
    } else {
        app_toast(lobby->app, TOAST_BAD, "Your last lines are still on their way.");
    }
}
