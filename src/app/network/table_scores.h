// A party's matches under way, as a watcher is told of them.
#ifndef APP_NETWORK_TABLE_SCORES_H
#define APP_NETWORK_TABLE_SCORES_H

#include "app/app.h"

// Their tables in order, without `except`, which may be NONE. Returns how many.
int32_t tables_live(const RoomView *view, int32_t except, int32_t tables[ROOM_MAX_TABLES]);

// The first with a match that lies that way from `from`, going round, and is not `from`; or NONE.
// `step` is 1 or -1. From NONE, the first of all.
int32_t table_next_live(const RoomView *view, int32_t from, int32_t step);

Message table_players(const RoomView *view, int32_t table); // "Ada v Bo"

bool pairing_is_final(const Tournament *tournament, int32_t pairing); // which may be NONE

// "Table 2 · Semi-final". Empty in a room of one table.
Message table_occasion(const RoomView *view, int32_t table, int32_t pairing);

// Its number, and its players on either side of their crowns.
void table_draw_score(const App *app, const RoomView *view, int32_t table, Canvas *canvas, Box box);

// The scores of all but `except` in a grid of boxes the size of `first`. Those that do not fit take
// turns.
void tables_draw_scores(const App *app, const RoomView *view, int32_t except, Canvas *canvas,
                        Box first, Point grid);

#endif
