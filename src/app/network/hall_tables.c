// The hall: every table that is in use, and a free one.
#include "app/tournament_board.h"
#include "lobby.h"
#include "room_words.h"

enum {
    ACROSS = 2,
    TABLES_END_ROW = 28,
    CARD_DOTS = 4 * DOTS,
};

static void list_standing(Lobby *lobby, Ui *ui, Box box) {
    const RoomView *view = lobby->view;
    if (view->seats != 0) {
        const bool is_called = view->state.pairing != NONE;
        if (ui_button_as(ui, box, "Step down", is_called ? BUTTON_DISABLED : BUTTON_PLAIN)) {
            lobby_step_down(lobby);
        }
        ui_tip(ui, is_called ? "The tournament has given you this seat."
                             : "Frees your seat. You stay in the room.");
    } else if (view->watch != NONE) {
        if (ui_button(ui, box, "Stop watching")) {
            room_client_watch(lobby->client, NONE);
        }
        ui_tip(ui, "The next match then does not open by itself.");
    } else {
        if (ui_button(ui, box, "Watch any")) {
            lobby_watch(lobby, WATCH_ANY);
        }
        ui_tip(ui, "Opens the match that began last, or the next to begin.");
    }
}

static void list_actions(Lobby *lobby, Ui *ui, Box row) {
    list_standing(lobby, ui, lobby_share(row, 0, 3));
    if (ui_button(ui, lobby_share(row, 1, 3), "Challenge")) {
        hall_turn_to_people(lobby, ui);
    }
    ui_tip(ui, "Pick an opponent from the players and bots.");
    lobby_list_big_screen(lobby, ui, lobby_share(row, 2, 3));
}

static bool is_own(const RoomView *view, int32_t table) {
    return view->seats != 0 && view->state.table == table;
}

// NONE unless a seat can be taken there.
static int32_t open_seat(const TableSummary *table) {
    return table->playing || table->pairing != NONE ? NONE : room_free_seat(table);
}

static Message word_tip(const RoomView *view, int32_t table) {
    const TableSummary *summary = &view->tables[table];
    const Watchers watchers = room_watchers(view, table);
    const char *action = is_own(view, table)          ? "Your table."
                         : open_seat(summary) != NONE ? "Sit down here."
                         : summary->held              ? "Watch. It is held up for a player."
                         : summary->playing           ? "Watch this match."
                                                      : "Watch this match when it starts.";
    return message_of("%s%s%s", action, watchers.count > 0 ? " Watching: " : "",
                      watchers.names.text);
}

static void draw_unused(Canvas *canvas, Box card, int32_t table, bool lit) {
    const Box line = box_around(box_centre(card), card.width, DOTS);
    canvas_frame(canvas, card, LINE_DOTS, THEME_RAISED);
    canvas_label(canvas, box_moved(line, 0, -DOTS / 2), ALIGN_CENTRE, THEME_MUTED,
                 message_of("Table %d is free", (int)table + 1).text);
    canvas_label_sized(canvas, box_moved(line, 0, DOTS / 2), ALIGN_CENTRE, SMALL_TEXT,
                       lit ? THEME_GOLD : THEME_DISABLED, "+ Sit here");
}

static void list_table(Lobby *lobby, Ui *ui, int32_t table, Box box) {
    const RoomView *view = lobby->view;
    const TableSummary *summary = &view->tables[table];
    Canvas *canvas = ui_canvas(ui);
    const Spot spot = ui_spot(ui, box, SPOT_PLAIN);
    const Box card = box_inset(box, 2 * LINE_DOTS);
    ui_tip(ui, word_tip(view, table).text);
    if (room_table_is_used(summary)) {
        table_draw_card(canvas, card, view, table, app_view_options(lobby->app));
    } else {
        draw_unused(canvas, card, table, spot.lit);
    }
    if (spot.lit || is_own(view, table) || view->watch == table) {
        canvas_frame(canvas, card, spot.lit ? 2 * LINE_DOTS : LINE_DOTS,
                     spot.lit ? THEME_GOLD : THEME_TEXT);
    }
    if (!spot.pressed) {
        return;
    }
    app_ignore_second_click(lobby->app);
    if (is_own(view, table)) {
        lobby->tab = TAB_TABLE;
    } else if (open_seat(summary) != NONE) {
        lobby_request(
            lobby, (RoomRequest){.kind = REQUEST_SIT, .table = table, .seat = open_seat(summary)});
    } else {
        lobby_watch(lobby, table);
    }
}

static int32_t count_rows(const RoomView *view) {
    int32_t shown = 1;
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        shown = room_table_is_used(&view->tables[i]) ? min_i32(i + 2, ROOM_MAX_TABLES) : shown;
    }
    return (shown + ACROSS - 1) / ACROSS;
}

static void draw_queue(const RoomView *view, Ui *ui, Box line) {
    Message names = message_of("Queue:");
    int32_t waiting = 0;
    for (int32_t place = 0; place < ROOM_MAX_PLAYERS && waiting == place; place++) {
        for (int32_t i = 0; i < MAX_MEMBERS && waiting == place; i++) {
            if (view->members[i].role == MEMBER_PLAYER && view->members[i].queue == place) {
                names = message_of("%s%s %s", names.text, place > 0 ? "," : "",
                                   view->members[i].names[0]);
                waiting++;
            }
        }
    }
    ui_label(ui, line, ALIGN_LEFT, waiting > 0 ? THEME_TEXT : THEME_DISABLED, "%s",
             waiting > 0 ? names.text : "Nobody is in the queue.");
}

int32_t hall_list_tables(Lobby *lobby, Ui *ui) {
    const Box actions = lobby_rows(LOBBY_TOP_ROW, LOBBY_TOP_ROW + 2);
    const int32_t top = actions.y + actions.height;
    const int32_t rows = count_rows(lobby->view);
    const int32_t height = min_i32((TABLES_END_ROW * DOTS - top) / rows, CARD_DOTS);
    list_actions(lobby, ui, actions);
    for (int32_t i = 0; i < rows * ACROSS; i++) {
        const Box row = {actions.x, top + i / ACROSS * height, actions.width, height};
        list_table(lobby, ui, i, lobby_share(row, i % ACROSS, ACROSS));
    }
    int32_t end = top + rows * height;
    draw_queue(lobby->view, ui, (Box){actions.x + TEXT_DOTS, end, actions.width - DOTS, DOTS});
    end += DOTS;
    if (lobby_has_way_in(lobby) && end + WAY_IN_ROWS * DOTS <= TABLES_END_ROW * DOTS) {
        lobby_list_way_in(lobby, ui, (Box){actions.x, end, actions.width, WAY_IN_ROWS * DOTS});
        end += WAY_IN_ROWS * DOTS;
    }
    return end;
}

void hall_draw_tables_wing(const Lobby *lobby, Ui *ui, Box wing) {
    const Box room = ui_wing_page(ui, wing, "Tables");
    Box box = {room.x, room.y, room.width, CARD_DOTS * 4 / 5};
    for (int32_t i = 0; i < ROOM_MAX_TABLES && box.y + box.height <= room.y + room.height; i++) {
        if (room_table_is_used(&lobby->view->tables[i])) {
            table_draw_card(ui_canvas(ui), box_inset(box, 2 * LINE_DOTS), lobby->view, i,
                            app_view_options(lobby->app));
            box.y += box.height;
        }
    }
}
