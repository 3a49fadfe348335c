// A battle on the app's rig, with known hands: Knight (3), Giant (5), Fireball (4) and Three
// Musketeers (9), and Skeletons next.
#ifndef TESTS_BATTLE_TABLE_H
#define TESTS_BATTLE_TABLE_H

#include "app/app_rig.h"
#include "app/openers.h"
#include "view/layout.h"

enum {
    SLOT_KNIGHT,
    SLOT_GIANT,
    SLOT_FIREBALL,
    SLOT_MUSKETEERS,
    ONE_TICK_MS = 40,
};

typedef struct {
    Rig rig;
    Match *match; // the screen's
    const SimState *state;
    Layout layout;
} Table;

// Deals a match that no screen has yet. Red is an easy bot unless it is hotseat.
Table table_deal(const char *mode, LayoutKind kind);

// The same on the battle screen, past the countdown. table_draft stops at the first pick.
Table table_solo(void);
Table table_hotseat(const char *mode);
Table table_draft(LayoutKind kind);

// Royale in hotseat, where both hold this deck in its order.
Table table_with_deck(const char *deck);

// Teams between Ada, Bo, Cy and Di, past the countdown. A letter a seat says who has it: `p` for a
// person here, `b` for a bot and `m` for another member of a room. With any `m` the header is a
// network's, but the ticks run here. `deck` may be NULL.
Table table_teams(const char *holders, const char *deck);

// Stops the clock, and keeps all commands from now on in the list, as a slow network would.
void table_hold_back(Table *table, CommandList *on_the_way);

Point table_slot(const Table *table, int32_t seat, int32_t slot);
Point table_cell(const Table *table, int32_t x, int32_t y);

void table_pointer(Table *table, InputKind kind, int32_t pointer, Point at);

// Clicks the card and then the cell.
void table_play(Table *table, int32_t seat, int32_t slot, int32_t x, int32_t y);

// How many commands the seat has given that have not run.
int32_t table_pending(const Table *table, int32_t seat);

// Fails unless the seat's last such command plays this slot on this cell.
void table_expect_play(const Table *table, int32_t seat, int32_t slot, int32_t x, int32_t y);

// Of all that the screen draws now.
uint64_t table_picture(Table *table);

#endif
