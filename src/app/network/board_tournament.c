// A tournament's board: its heading, over its bracket or its standings.
#include "board.h"

enum {
    HEADING_DOTS = DOTS,
    ROOMY_SLOT = 7 * DOTS / 4,
};

static Message word_progress(const Tournament *tournament) {
    if (tournament->stage == TOURNAMENT_OVER) {
        return message_of("%s", tournament->cut_short ? "Stopped" : "Finished");
    }
    int32_t settled = 0;
    int32_t all = 0;
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        const bool done = pairing->stage == PAIRING_DONE;
        if (!done || pairing->settled_by != SETTLED_BY_BYE) {
            settled += done ? 1 : 0;
            all++;
        }
    }
    all = tournament->format == FORMAT_WINNER_STAYS ? winner_stays_length(tournament) : all;
    return message_of("%d of %d played", (int)settled, (int)all);
}

int32_t tournament_board_height(const Tournament *tournament) {
    const int32_t lines = tournament->format == FORMAT_KNOCKOUT
                              ? max_i32(tournament->pairing_count + 1, 4) * ROOMY_SLOT
                              : tournament->entrant_count * ROOMY_LINE;
    return HEADING_DOTS + DOTS + lines;
}

void tournament_draw_board(Canvas *canvas, Box box, const RoomView *view, ViewOptions options) {
    const Tournament *tournament = &view->tournament;
    if (tournament->stage < TOURNAMENT_RUNNING) {
        return;
    }
    const Box heading = {box.x, box.y, box.width, HEADING_DOTS};
    const Message series = message_of(" · best of %d", (int)tournament->best_of);
    canvas_label(canvas, heading, ALIGN_LEFT, THEME_GOLD,
                 message_of("%s%s", format_name(tournament->format),
                            tournament->best_of > 1 ? series.text : "")
                     .text);
    canvas_label_sized(canvas, heading, ALIGN_RIGHT, SMALL_TEXT, THEME_MUTED,
                       word_progress(tournament).text);
    const Box rest = {box.x, box.y + HEADING_DOTS, box.width,
                      min_i32(box.height, tournament_board_height(tournament)) - HEADING_DOTS};
    if (tournament->format == FORMAT_KNOCKOUT) {
        board_draw_bracket(canvas, rest, view, options);
    } else {
        board_draw_standings(canvas, rest, view, options);
    }
}
