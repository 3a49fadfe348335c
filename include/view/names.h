// What the players of a match are called on the screen.
#ifndef VIEW_NAMES_H
#define VIEW_NAMES_H

#include "sim/state.h"

enum {
    PLAYER_LABEL_SIZE = 192 // holds two players' names
};

typedef struct {
    int32_t count;
    const char *names[MAX_SEATS]; // NULL or empty for none
} SeatNames;

typedef struct {
    char text[PLAYER_LABEL_SIZE];
} PlayerLabel;

// A seat without a name has the plain one. Of four seats, those that share a
// name are numbered: "Easy bot 1", "Easy bot 2".
PlayerLabel seat_label(const SeatNames *names, int32_t seat);

// Its one player, or both: "Ada & Bo", "Easy bot 2 & 3".
PlayerLabel side_label(const SeatNames *names, Side side);

#endif
