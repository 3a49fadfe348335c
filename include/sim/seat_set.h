// Any of a match's seats.
#ifndef SIM_SEAT_SET_H
#define SIM_SEAT_SET_H

#include "sim/state.h"

typedef uint8_t SeatSet; // bit n for seat n

static inline SeatSet seat_bit(int32_t seat) {
    return (SeatSet)(1U << (uint32_t)seat);
}

// All the seats of a match that has `count`.
static inline SeatSet seats_all(int32_t count) {
    return (SeatSet)(seat_bit(count) - 1);
}

static inline bool seats_have(uint32_t seats, int32_t seat) {
    return (seats & seat_bit(seat)) != 0;
}

static inline SeatSet seats_of_side(Side side) {
    return seat_bit((int32_t)side) | seat_bit(seat_mate((int32_t)side));
}

static inline int32_t seats_count(SeatSet seats) {
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        count += seats_have(seats, seat) ? 1 : 0;
    }
    return count;
}

// The lowest, or NONE.
static inline int32_t seats_first(SeatSet seats) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(seats, seat)) {
            return seat;
        }
    }
    return NONE;
}

#endif
