// Everyone in a party: what they are doing, their score and their link, and what can be done with
// one of them.
#include <string.h>

#include "base/text.h"
#include "board.h"
#include "lobby.h"
#include "room_words.h"

enum {
    LIST_ROW = LOBBY_TOP_ROW + 3,
    LIST_END_ROW = 27,
    LEAST_LINES = 6,
    MENU_COLUMNS = 42,
    BAD_LOSS_PERCENT = 5,

    // Where each column ends, in columns of text.
    NAME_END = 21,
    DOING_END = 33,
    SCORE_END = 39,
    PING_END = 45,
    LOSS_END = 50,
};

static Box columns_between(Box row, int32_t first, int32_t end) {
    return (Box){row.x + first * TEXT_DOTS, row.y, (end - first) * TEXT_DOTS, row.height};
}

static Message word_doing(const RoomView *view, const RoomMember *member) {
    if (member->silent) {
        return message_of("No answer");
    }
    if (member->table != NONE) {
        return message_of("%s table %d", view->tables[member->table].playing ? "Plays," : "At",
                          (int)member->table + 1);
    }
    if (member->queue != NONE) {
        return message_of("Queue, no. %d", (int)member->queue + 1);
    }
    if (member->watching != NONE) {
        return message_of("Watches table %d", (int)member->watching + 1);
    }
    if (member->role == MEMBER_ONLOOKER) {
        return message_of("Looks on");
    }
    const int32_t entrant =
        tournament_entrant_of(&view->tournament, (int32_t)(member - view->members));
    return message_of("%s", tournament_is_still_in(&view->tournament, entrant) ? "Waits to play"
                                                                               : "Free");
}

static void draw_cells(Canvas *canvas, Box row, const char *const cells[4],
                       const Colour colours[4]) {
    static const int32_t ends[] = {NAME_END, DOING_END, SCORE_END, PING_END, LOSS_END};
    for (int32_t i = 0; i < COUNT_OF(ends) - 1; i++) {
        canvas_label_sized(canvas, columns_between(row, ends[i], ends[i + 1]),
                           i == 0 ? ALIGN_LEFT : ALIGN_RIGHT, SMALL_TEXT, colours[i], cells[i]);
    }
}

static void draw_member(const Lobby *lobby, Canvas *canvas, Box row, int32_t number) {
    const RoomView *view = lobby->view;
    const RoomMember *member = &view->members[number];
    const bool has_link = member->ping_ms != NONE;
    const Message doing = word_doing(view, member);
    const Message score = room_member_score(member);
    const Message ping = message_of("%d ms", (int)member->ping_ms);
    const Message loss = message_of("%d%%", (int)member->loss_percent);
    const char *unlinked = member->role == MEMBER_BOT ? "Bot" : member->is_owner ? "Host" : "";
    const char *const cells[] = {doing.text, score.text, has_link ? ping.text : unlinked,
                                 member->loss_percent != NONE ? loss.text : ""};
    const Colour colours[] = {
        member->silent          ? THEME_WARNING
        : member->table != NONE ? THEME_GOOD
                                : THEME_MUTED,
        THEME_TEXT, member->ping_ms >= SLOW_PING_MS ? THEME_WARNING : THEME_MUTED,
        member->loss_percent >= BAD_LOSS_PERCENT ? THEME_WARNING : THEME_MUTED};
    board_draw_member(canvas, columns_between(row, 1, NAME_END - 1), DOTS, view, number,
                      app_view_options(lobby->app));
    draw_cells(canvas, row, cells, colours);
}

static void list_role(Lobby *lobby, Ui *ui, Box box) {
    const bool plays = lobby->view->people > 0;
    if (ui_button(ui, box, plays ? "Only look on" : "Play too")) {
        if (room_is_in_tournament(lobby->view)) {
            lobby->dialog = LOBBY_WITHDRAWING;
        } else if (plays && !lobby->view->state.settings.spectators_allowed &&
                   !lobby->view->is_owner) {
            app_toast(lobby->app, TOAST_BAD, "The host has turned spectators off.");
        } else {
            room_client_set_people(lobby->client, plays ? 0 : 1);
        }
    }
    ui_tip(ui, plays ? "You take no seat, and no tournament enters you."
                     : "You can be challenged, and a tournament enters you.");
}

static void list_bots(Lobby *lobby, Ui *ui, Box button, Box level) {
    if (ui_button(ui, button, "Add a bot")) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_ADD_BOT, .level = lobby->bot_level});
    }
    ui_tip(ui, "It can be challenged, and plays in tournaments.");
    Message name = message_of("%s", bot_level_name(lobby->bot_level));
    name.text[0] = text_upper(name.text[0]);
    const int32_t step = ui_stepper(ui, level, "", name.text);
    lobby->bot_level =
        (BotLevel)(((int32_t)lobby->bot_level + BOT_LEVEL_COUNT + step) % BOT_LEVEL_COUNT);
    ui_tip(ui, bot_level_about(lobby->bot_level));
}

void hall_turn_to_people(Lobby *lobby, Ui *ui) {
    lobby->tab = TAB_PLAYERS;
    ui_focus(ui, lobby_rows(LIST_ROW, LIST_END_ROW));
    app_ignore_second_click(lobby->app);
}

int32_t hall_list_people(Lobby *lobby, Ui *ui) {
    static const char *const titles[] = {"", "Score", "Ping", "Loss"};
    static const Colour greys[] = {THEME_MUTED, THEME_MUTED, THEME_MUTED, THEME_MUTED};
    const RoomView *view = lobby->view;
    const Headcount headcount = room_headcount(view);
    const Box actions = lobby_rows(LOBBY_TOP_ROW, LOBBY_TOP_ROW + 2);
    const Box header = lobby_rows(LIST_ROW - 1, LIST_ROW);
    const int32_t extra = lobby_has_way_in(lobby) ? WAY_IN_ROWS : 0;
    const int32_t end =
        LIST_ROW + clamp_i32(headcount.count, LEAST_LINES, LIST_END_ROW - LIST_ROW - extra);
    list_role(lobby, ui, lobby_share(actions, 0, 3));
    if (view->is_owner) {
        list_bots(lobby, ui, lobby_share(actions, 1, 3), lobby_share(actions, 2, 3));
    }
    const Message onlookers = message_of(", %d looking on", (int)headcount.onlookers);
    canvas_label_sized(ui_canvas(ui), columns_between(header, 1, DOING_END), ALIGN_LEFT, SMALL_TEXT,
                       THEME_MUTED,
                       message_of("%d of %d players%s", (int)headcount.players, ROOM_MAX_PLAYERS,
                                  headcount.onlookers > 0 ? onlookers.text : "")
                           .text);
    draw_cells(ui_canvas(ui), header, titles, greys);
    const ListResult list =
        ui_list(ui, lobby_rows(LIST_ROW, end), &lobby->people, headcount.count, 1);
    ui_tip(ui, view->is_owner ? "Choose someone to challenge, watch or remove."
                              : "Choose someone to challenge or watch.");
    for (int32_t i = list.first; i < list.end; i++) {
        draw_member(lobby, ui_canvas(ui), ui_list_row(&list, i), headcount.members[i]);
    }
    if (list.clicked || list.activated) {
        lobby->dialog = LOBBY_MEMBER_MENU;
        lobby->menu_member = headcount.members[lobby->people.selected];
        memcpy(lobby->menu_name, view->members[lobby->menu_member].names[0], PLAYER_NAME_SIZE);
    }
    if (extra > 0) {
        lobby_list_way_in(lobby, ui, lobby_rows(end, end + extra));
    }
    return (end + extra) * DOTS;
}

// NULL if nothing that is known here stands in the way.
static const char *why_no_challenge(const RoomView *view, int32_t number) {
    const RoomMember *member = &view->members[number];
    if (number == view->member) {
        return "That is you.";
    }
    if (member->role == MEMBER_ONLOOKER) {
        return "They only look on.";
    }
    return member->table != NONE && view->tables[member->table].playing ? "They are in a match."
                                                                        : NULL;
}

static Box next_row(Box *row) {
    const Box taken = *row;
    row->y += row->height;
    return taken;
}

void hall_list_member_menu(Lobby *lobby, Ui *ui) {
    const RoomView *view = lobby->view;
    const int32_t number = lobby->menu_member;
    const RoomMember *member = &view->members[number];
    // So that a click that was meant for one member never removes the next.
    if (member->role == MEMBER_NOBODY || strcmp(member->names[0], lobby->menu_name) != 0) {
        lobby->dialog = LOBBY_NO_DIALOG;
        return;
    }
    const bool is_other = number != view->member;
    const bool may_remove = view->is_owner && is_other;
    const char *obstacle = why_no_challenge(view, number);
    Box row = ui_dialog(ui, room_member_name(member).text, MENU_COLUMNS, may_remove ? 10 : 8);
    row.height = 2 * DOTS;
    ui_label(ui, box_moved(next_row(&row), 0, -DOTS / 2), ALIGN_CENTRE, THEME_MUTED,
             "%d won, %d drawn, %d lost in this room", (int)member->wins, (int)member->draws,
             (int)member->losses);
    bool done = ui_button_as(ui, next_row(&row), "Challenge to a game",
                             obstacle == NULL ? BUTTON_PRIMARY : BUTTON_DISABLED);
    ui_tip(ui, obstacle != NULL             ? obstacle
               : member->role == MEMBER_BOT ? "A bot accepts at once."
                                            : "They have a minute to accept.");
    if (done) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_CHALLENGE, .member = number});
    }
    const bool has_table =
        member->table != NONE && (view->seats == 0 || member->table != view->state.table);
    if (ui_button_as(ui, next_row(&row), "Watch their table",
                     has_table ? BUTTON_PLAIN : BUTTON_DISABLED)) {
        lobby_watch(lobby, member->table);
    }
    if (may_remove && ui_button_as(ui, next_row(&row), "Remove from the room", BUTTON_DANGER)) {
        lobby_request(lobby, (RoomRequest){.kind = REQUEST_REMOVE, .member = number});
        done = true;
    }
    if (ui_button(ui, row, "Cancel") || ui_back(ui) || done) {
        lobby->dialog = LOBBY_NO_DIALOG;
    }
}
