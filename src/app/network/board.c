// A tournament's board: its heading, and the small things that its drawings share.
#include "board.h"

#include "base/utf8.h"

enum {
    HEADING_DOTS = DOTS,
    KEPT_END = 3, // characters of a name
    ROOMY_SLOT = 7 * DOTS / 4,
    ROOMY_LINE = 5 * DOTS / 4,
};

static const char *skip_characters(const char *text, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        utf8_next(&text);
    }
    return text;
}

void board_draw_name(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                     const char *name) {
    const int32_t room = box.width / (height / 2);
    const int32_t length = utf8_length(name);
    if (length <= room || room < 2 * KEPT_END) {
        canvas_label_sized(canvas, box, align, height, colour, name);
        return;
    }
    const char *cut = skip_characters(name, room - KEPT_END - 1);
    const char *end = skip_characters(name, length - KEPT_END);
    canvas_label_sized(canvas, box, align, height, colour,
                       message_of("%.*s…%s", (int)(cut - name), name, end).text);
}

Message board_entrant_name(const Entrant *entrant) {
    return message_of("%s%s", entrant->is_bot ? BOT_MARK : "", entrant->name);
}

void board_draw_crown(Canvas *canvas, Box box, Colour colour) {
    static const int32_t heights[] = {7, 5, 4, 6, 8, 6, 4, 5, 7};
    const int32_t unit = box.width / COUNT_OF(heights);
    const int32_t foot = box_centre(box).y + 4 * unit;
    for (int32_t i = 0; i < COUNT_OF(heights); i++) {
        const int32_t height = heights[i] * unit;
        canvas_fill(canvas, (Box){box.x + i * unit, foot - height, unit, height}, colour);
    }
}

int32_t board_text_height(int32_t line_dots) {
    return line_dots >= DOTS ? DOTS : line_dots >= SMALL_TEXT ? SMALL_TEXT : TINY_TEXT;
}

Message tournament_round_name(const Tournament *tournament, int32_t pairing) {
    static const char *const last_rounds[] = {"Final", "Semi-final", "Quarter-final"};
    if (pairing == NONE || pairing >= tournament->pairing_count) {
        return (Message){{0}};
    }
    const int32_t round = tournament->pairings[pairing].round;
    const int32_t left = tournament->round_count - 1 - round;
    return tournament->format == FORMAT_KNOCKOUT && left < COUNT_OF(last_rounds)
               ? message_of("%s", last_rounds[left])
               : message_of("Round %d", (int)round + 1);
}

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
