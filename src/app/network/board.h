// What the drawings of app/tournament_board.h share.
#ifndef APP_NETWORK_BOARD_H
#define APP_NETWORK_BOARD_H

#include "app/tournament_board.h"

#define BOT_MARK "☼"
#define PERSON_MARK "☻"
#define WATCHER_MARK "☺"

enum {
    ROOMY_LINE = 5 * DOTS / 4 // a list of names gains nothing from more
};

// As canvas_label_sized, but a long name is set smaller. One that is still too long loses its
// middle: its end may be the number that tells it from a namesake.
void board_draw_name(Canvas *canvas, Box box, Align align, int32_t height, Colour colour,
                     const char *name);

// With a bot's mark before it.
Message board_entrant_name(const Entrant *entrant);

// As wide as `box`, and on its middle.
void board_draw_crown(Canvas *canvas, Box box, Colour colour);

// The height of text for lines so far apart.
int32_t board_text_height(int32_t line_dots);

// A member's mark and name, in text of that height.
void board_draw_member(Canvas *canvas, Box line, int32_t text, const RoomView *view, int32_t number,
                       ViewOptions options);

void board_draw_bracket(Canvas *canvas, Box box, const RoomView *view, ViewOptions options);
void board_draw_standings(Canvas *canvas, Box box, const RoomView *view, ViewOptions options);

#endif
