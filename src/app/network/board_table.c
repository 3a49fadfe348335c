// One table as the hall sees it.
#include "base/text.h"
#include "board.h"
#include "room_words.h"

enum {
    PAD = DOTS / 4,
    CROWN_DOTS = 72,
    CROWNS_SHOWN = 3,
};

static Message word_title(const RoomView *view, int32_t table) {
    const TableSummary *summary = &view->tables[table];
    const Scoreline *score = &summary->scoreline;
    // The score of a series matters more than its round, and both seldom fit.
    const Message more =
        scoreline_played(score) > 0
            ? message_of("%d-%d", (int)score->wins[SIDE_BLUE], (int)score->wins[SIDE_RED])
            : tournament_round_name(&view->tournament, summary->pairing);
    return message_of("Table %d%s%s", (int)table + 1, more.text[0] != '\0' ? " · " : "", more.text);
}

static void draw_top(Canvas *canvas, Box line, const RoomView *view, int32_t table) {
    const TableSummary *summary = &view->tables[table];
    const int32_t watchers = room_watchers(view, table).count;
    const char *waiting = room_free_seat(summary) == NONE ? "Soon" : "";
    const Message clock =
        message_of("%s%s", summary->held ? "Held " : "",
                   summary->playing ? clock_text(summary->seconds).text : waiting);
    line.width -= PAD + canvas_label_sized(canvas, line, ALIGN_RIGHT, SMALL_TEXT,
                                           summary->held      ? THEME_WARNING
                                           : summary->playing ? THEME_GOOD
                                                              : THEME_MUTED,
                                           clock.text);
    if (watchers > 0) {
        line.width -= PAD + canvas_label_sized(canvas, line, ALIGN_RIGHT, SMALL_TEXT, THEME_MUTED,
                                               message_of(WATCHER_MARK "%d", (int)watchers).text);
    }
    canvas_label_sized(canvas, line, ALIGN_LEFT, SMALL_TEXT, THEME_MUTED,
                       word_title(view, table).text);
}

// Each seat has its share of the line, so that one long name does not hide its mate.
static void draw_side(Canvas *canvas, Box line, const RoomView *view, int32_t table, Side side,
                      TeamColours team) {
    const TableSummary *summary = &view->tables[table];
    const int32_t seats = summary->seat_count / SIDE_COUNT;
    const int32_t text = seats > 1 ? SMALL_TEXT : board_text_height(line.height);
    canvas_fill(canvas, line, colour_fade(team.dark, summary->playing ? 60 : 30));
    canvas_fill(canvas, (Box){line.x, line.y, PAD / 2, line.height}, team.body);
    Box room = {line.x + PAD, line.y, line.width - 2 * PAD, line.height};
    for (int32_t i = CROWNS_SHOWN - 1; i >= 0 && summary->playing; i--) {
        room.width -= CROWN_DOTS + PAD / 2;
        board_draw_crown(canvas,
                         (Box){room.x + room.width + PAD / 2, line.y, CROWN_DOTS, line.height},
                         i < summary->crowns[side] ? THEME_GOLD : colour_fade(COLOUR_BLACK, 45));
    }
    for (int32_t i = 0; i < seats; i++) {
        const int32_t seat = (int32_t)side + i * SIDE_COUNT;
        const int32_t member = summary->members[seat];
        const Occupant occupant = summary->occupants[seat];
        const Box share = {room.x + i * room.width / seats, line.y, room.width / seats - PAD / 2,
                           line.height};
        const char *name =
            member != NONE ? view->members[member].names[summary->persons[seat]] : "Bot";
        if (occupant == OCCUPANT_NONE) {
            canvas_label_sized(canvas, share, ALIGN_LEFT, text, THEME_DISABLED, "Free seat");
        } else {
            board_draw_name(
                canvas, share, ALIGN_LEFT, text, member == view->member ? COLOUR_WHITE : team.light,
                message_of("%s%s", occupant == OCCUPANT_BOT ? BOT_MARK " " : "", name).text);
        }
    }
}

void table_draw_card(Canvas *canvas, Box box, const RoomView *view, int32_t table,
                     ViewOptions options) {
    const int32_t top = max_i32(box.height * 2 / 7, SMALL_TEXT);
    const int32_t height = (box.height - top) / SIDE_COUNT;
    canvas_fill(canvas, box, THEME_PANEL);
    draw_top(canvas, (Box){box.x + PAD, box.y, box.width - 2 * PAD, top}, view, table);
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        draw_side(canvas, (Box){box.x, box.y + top + (int32_t)side * height, box.width, height},
                  view, table, side, theme_team(side == SIDE_BLUE, options.colour_blind));
    }
    canvas_frame(canvas, box, LINE_DOTS, THEME_RAISED);
}
