// A party in glyphs, for the lobby and the big screen: its tables, its bracket or standings, and
// its champion. Each drawing suits itself to its box.
#ifndef APP_TOURNAMENT_BOARD_H
#define APP_TOURNAMENT_BOARD_H

#include "net/room_view.h"
#include "view/view.h"

// Who plays whom, the crowns, the clock and how many watch. Three or four rows high.
void table_draw_card(Canvas *canvas, Box box, const RoomView *view, int32_t table,
                     ViewOptions options);

// The players by the matches that they have won in this room, as many as fit.
void hall_draw_scores(Canvas *canvas, Box box, const RoomView *view, ViewOptions options);

// The latest tournament's heading, and its bracket or standings. 32 entrants need 25 rows.
void tournament_draw_board(Canvas *canvas, Box box, const RoomView *view, ViewOptions options);

// The height beyond which the board gains nothing.
int32_t tournament_board_height(const Tournament *tournament);

// Draws nothing without a champion. It wants 30 rows, and has been on show for `age_ms`.
void tournament_draw_champion(Canvas *canvas, Box box, const Tournament *tournament, int64_t age_ms,
                              ViewOptions options);

// "Semi-final" or "Round 3". Empty for a pairing that it does not have.
Message tournament_round_name(const Tournament *tournament, int32_t pairing);

#endif
