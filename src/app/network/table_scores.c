#include "table_scores.h"

#include "app/tournament_board.h"
#include "base/utf8.h"

enum {
    PAGE_MS = 5000,
    NUMBER_DOTS = 3 * TEXT_DOTS,
    CROWNS_DOTS = 5 * TEXT_DOTS,
};

int32_t tables_live(const RoomView *view, int32_t except, int32_t tables[ROOM_MAX_TABLES]) {
    int32_t count = 0;
    for (int32_t table = 0; table < ROOM_MAX_TABLES; table++) {
        if (view->tables[table].playing && table != except) {
            tables[count++] = table;
        }
    }
    return count;
}

int32_t table_next_live(const RoomView *view, int32_t from, int32_t step) {
    for (int32_t i = 1; i <= ROOM_MAX_TABLES; i++) {
        const int32_t table = (from + i * step + 2 * ROOM_MAX_TABLES) % ROOM_MAX_TABLES;
        if (view->tables[table].playing && table != from) {
            return table;
        }
    }
    return NONE;
}

Message table_players(const RoomView *view, int32_t table) {
    return message_of("%s v %s", room_view_side_names(view, table, SIDE_BLUE).text,
                      room_view_side_names(view, table, SIDE_RED).text);
}

bool pairing_is_final(const Tournament *tournament, int32_t pairing) {
    return pairing != NONE && tournament->format == FORMAT_KNOCKOUT &&
           pairing == tournament->pairing_count - 1;
}

Message table_occasion(const RoomView *view, int32_t table, int32_t pairing) {
    if (!view->state.settings.party) {
        return (Message){{0}};
    }
    const Message round = tournament_round_name(&view->tournament, pairing);
    return message_of("Table %d%s%s", (int)table + 1, round.text[0] != '\0' ? " · " : "",
                      round.text);
}

static void draw_side(const App *app, const Message *names, Side side, Canvas *canvas, Box box) {
    const Colour colour = theme_team(side == SIDE_BLUE, app_view_options(app).colour_blind).light;
    canvas_label_sized(canvas, box, side == SIDE_BLUE ? ALIGN_RIGHT : ALIGN_LEFT,
                       utf8_length(names->text) * TEXT_DOTS <= box.width ? DOTS : SMALL_TEXT,
                       colour, names->text);
}

void table_draw_score(const App *app, const RoomView *view, int32_t table, Canvas *canvas,
                      Box box) {
    const TableSummary *summary = &view->tables[table];
    const int32_t name_width = (box.width - NUMBER_DOTS - CROWNS_DOTS - TEXT_DOTS / 2) / 2;
    const Box crowns = {box.x + NUMBER_DOTS + name_width, box.y, CROWNS_DOTS, box.height};
    canvas_label_sized(canvas, (Box){box.x, box.y, NUMBER_DOTS, box.height}, ALIGN_CENTRE,
                       SMALL_TEXT, THEME_MUTED, message_of("%d", (int)table + 1).text);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        const Message names = room_view_side_names(view, table, side);
        const int32_t x = side == SIDE_BLUE ? crowns.x - name_width : crowns.x + crowns.width;
        draw_side(app, &names, side, canvas, (Box){x, box.y, name_width, box.height});
    }
    canvas_label(
        canvas, crowns, ALIGN_CENTRE, summary->held ? THEME_DISABLED : THEME_GOLD,
        message_of("%d-%d", (int)summary->crowns[SIDE_BLUE], (int)summary->crowns[SIDE_RED]).text);
}

void tables_draw_scores(const App *app, const RoomView *view, int32_t except, Canvas *canvas,
                        Box first, Point grid) {
    int32_t tables[ROOM_MAX_TABLES];
    const int32_t count = tables_live(view, except, tables);
    const int32_t places = grid.x * grid.y;
    const int32_t pages = max_i32((count + places - 1) / places, 1);
    const int32_t start = (int32_t)(app->now_ms / PAGE_MS % pages) * places;
    for (int32_t i = 0; i < places && start + i < count; i++) {
        const Box box = box_moved(first, i % grid.x * first.width, i / grid.x * first.height);
        canvas_fill(canvas, box_inset(box, 2 * LINE_DOTS), THEME_PANEL);
        table_draw_score(app, view, tables[start + i], canvas, box);
    }
}
