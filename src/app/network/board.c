// The small things that the drawings of a party share.
#include "board.h"

#include "base/utf8.h"

void board_draw_name(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                     const char *name) {
    const int32_t length = utf8_length(name);
    const int32_t fitting = 2 * (box.width / max_i32(length, 1));
    if (fitting < height && fitting >= TINY_TEXT) {
        height = board_text_height(fitting);
    }
    canvas_name(canvas, box, align, height, colour, name);
}

Message board_entrant_name(const Entrant *entrant) {
    return message_of("%s%s", entrant->is_bot ? BOT_MARK " " : "", entrant->name);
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
