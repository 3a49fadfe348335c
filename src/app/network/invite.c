#include "invite.h"

#include <stdio.h>

#include "app/route.h"
#include "base/utf8.h"
#include "gfx/paragraph.h"
#include "online/invite.h"
#include "room_words.h"

enum {
    BUTTON_COLUMNS = 10,
    FAILURE_COLUMNS = 48,
    DOT_MS = 300,
};

// A delay that the player chose stays.
static void let_delay_follow_ping(App *app) {
    const RoomSettings *settings = &online_view(app->online)->state.settings;
    if (app->options.delay == NONE && settings->delay == NET_DEFAULT_DELAY &&
        !settings->delay_from_ping) {
        RoomRequest request = {.kind = REQUEST_MATCH, .delay = NET_DELAY_FROM_PING};
        utf8_copy_clean(request.mode_id, sizeof request.mode_id, settings->mode_id);
        utf8_copy_clean(request.arena_id, sizeof request.arena_id, settings->arena_id);
        room_client_request(online_client(app->online), &request);
    }
}

static void ask(App *app, InviteStrip *strip) {
    strip->failure_read = false;
    online_invite(app->online);
}

static void list_code(App *app, Ui *ui, Box text, Box button) {
    const char *code = online_invite_status(app->online)->code.text;
    ui_label(ui, text, ALIGN_LEFT, THEME_MUTED, "A friend pastes this into Join:");
    ui_label(ui, box_moved(text, 0, DOTS), ALIGN_LEFT, THEME_GOLD, "%s", code);
    if (ui_button_as(ui, button, "Copy", BUTTON_PRIMARY)) {
        ui_copy(ui, code);
        app_toast(app, TOAST_GOOD, "Copied the invite code");
    }
    ui_tip(ui, "Whoever has the code can come in, until the room closes. Send it in private.");
}

Box invite_list_strip(App *app, InviteStrip *strip, Ui *ui, Box box) {
    const InviteState state = online_invite_status(app->online)->state;
    const Box rest = {box.x, box.y, box.width - BUTTON_COLUMNS * TEXT_DOTS, box.height};
    const Box button = {rest.x + rest.width, box.y + DOTS / 2, BUTTON_COLUMNS * TEXT_DOTS,
                        2 * DOTS};
    const Box text = {rest.x + TEXT_DOTS, button.y, rest.width - TEXT_DOTS, DOTS};
    if (state == INVITE_READY) {
        if (!strip->had_code && online_view(app->online)->is_host) {
            let_delay_follow_ping(app);
        }
        strip->had_code = true;
        strip->failure_read = false;
        list_code(app, ui, text, button);
        return (Box){0};
    }
    if (state == INVITE_ASKING) {
        ui_label(ui, box_moved(text, 0, DOTS / 2), ALIGN_LEFT, THEME_MUTED,
                 "Asking your router to let friends in%.*s", (int)(app->now_ms / DOT_MS % 4),
                 "...");
        ui_button_as(ui, button, "Copy", BUTTON_DISABLED);
        return (Box){0};
    }
    if (online_host_rules(app->online) == NULL) {
        return box;
    }
    if (ui_button(ui, button, "Invite")) {
        ask(app, strip);
    }
    ui_tip(ui, "For a friend who is somewhere else: asks your router to open a port, and gives a "
               "code.");
    return rest;
}

static bool list_move(const App *app, Ui *ui, Box box) {
    const bool alone = room_headcount(online_view(app->online)).machines <= 1;
    const bool moves =
        ui_button_as(ui, box, "Use a server", alone ? BUTTON_PRIMARY : BUTTON_DISABLED);
    ui_tip(ui, alone ? "Closes this room, to open one on a server."
                     : "Others are in this room. Close it first, and then see Join.");
    return moves;
}

void invite_list_failure(App *app, InviteStrip *strip, Ui *ui) {
    const InviteStatus *invite = online_invite_status(app->online);
    if (invite->state != INVITE_FAILED || strip->failure_read) {
        return;
    }
    // A script is waiting for the code.
    if (app->options.stop_tick != NONE) {
        strip->failure_read = true;
        app_fail(app, message_of("%s %s", invite->reason.text, invite_other_way(invite)).text);
        return;
    }
    char text[UI_MAX_TEXT];
    (void)snprintf(text, sizeof text, "%s\n\n%s", invite->reason.text, invite_other_way(invite));
    const int32_t rows = paragraph_rows(text, FAILURE_COLUMNS);
    const Box inside = ui_dialog(ui, "Friends cannot reach you", FAILURE_COLUMNS, rows + 3);
    const int32_t buttons = invite->offline ? 2 : 3;
    const Box first = {inside.x, inside.y + (rows + 1) * DOTS, inside.width / buttons, 2 * DOTS};
    ui_paragraph(ui, (Box){inside.x, inside.y, inside.width, rows * DOTS}, ALIGN_CENTRE, THEME_TEXT,
                 text);
    if (ui_button(ui, first, "Try again")) {
        ask(app, strip);
    }
    const bool moves = !invite->offline && list_move(app, ui, box_moved(first, first.width, 0));
    ui_focus_first(ui);
    if (ui_button(ui, box_moved(first, (buttons - 1) * first.width, 0), "Close") || ui_back(ui)) {
        strip->failure_read = true;
    }
    if (moves) {
        app_leave_room(app);
        app_pop(app);
        app_open(app, (Route){.to = ROUTE_SERVERS, .network = {.to_host = true}});
    }
}
