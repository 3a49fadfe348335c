// The lobby's chat.
#include "base/utf8.h"
#include "lobby.h"

enum {
    NAME_BYTES = 24,
};

// Draws one message above `*foot`, and moves that up.
static void draw_message(const App *app, Ui *ui, const ChatLine *line, Box log, int32_t *foot) {
    const RoomView *view = online_view(app->online);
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
    const bool friendly = line->seat == max_i32(seats_first(view->seats), 0);
    canvas_label(ui_canvas(ui), (Box){log.x, *foot, log.width, DOTS}, ALIGN_LEFT,
                 theme_team(friendly, app_view_options(app).colour_blind).light, name);
    ui_paragraph(ui,
                 (Box){log.x + indent, *foot + name_rows * DOTS, log.width - indent, rows * DOTS},
                 ALIGN_LEFT, line->name[0] == '\0' ? THEME_MUTED : THEME_TEXT, line->text);
}

static void draw_log(const App *app, Ui *ui, Box panel) {
    const RoomView *view = online_view(app->online);
    const Box log = {panel.x + TEXT_DOTS, panel.y + DOTS / 2, panel.width - DOTS,
                     panel.height - DOTS};
    ui_panel(ui, box_inset(panel, 8));
    const Box old_clip = canvas_clip(ui_canvas(ui), log);
    const int32_t oldest = max_i32(view->chat_count - NET_CHAT_LINES, 0);
    int32_t foot = log.y + log.height;
    for (int32_t n = view->chat_count - 1; n >= oldest && foot > log.y; n--) {
        draw_message(app, ui, &view->chat[n % NET_CHAT_LINES], log, &foot);
    }
    canvas_unclip(ui_canvas(ui), old_clip);
}

void lobby_list_chat(App *app, Lobby *lobby, Ui *ui, Box log, Box entry) {
    draw_log(app, ui, log);
    if (online_view(app->online)->people == 0) {
        return;
    }
    const FieldResult field =
        ui_field(ui, entry, "", lobby->message, sizeof lobby->message, "Say something");
    if (!field.submitted || lobby->message[0] == '\0') {
        return;
    }
    if (room_client_say(online_client(app->online), lobby->message)) {
        lobby->message[0] = '\0';
    } else {
        app_toast(app, TOAST_BAD, "Your last lines are still on their way.");
    }
}
