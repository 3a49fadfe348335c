#include "absences.h"

static SeatSet long_absent(const Absences *absences, SeatSet own) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(absences->absent, seat) && absences->absent_ms[seat] >= NET_CLAIM_MS) {
            seats |= seat_bit(seat);
        }
    }
    const bool is_present = own != 0 && (own & absences->absent) == 0;
    return is_present ? seats : 0;
}

SeatSet absences_to_claim(const Absences *absences, SeatSet own) {
    SeatSet opponents = 0;
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        opponents |= (own & seats_of_side(side)) != 0 ? seats_of_side(side_other(side)) : 0;
    }
    return long_absent(absences, own) & opponents & (SeatSet)~absences->excused;
}

SeatSet absences_to_fill(const Absences *absences, SeatSet own, int32_t seat_count) {
    return seat_count > SIDE_COUNT ? long_absent(absences, own) : 0;
}
