// Who is missing from a match, and what the others may ask for because of it.
#ifndef NET_ABSENCES_H
#define NET_ABSENCES_H

#include "net/table.h"

typedef struct {
    SeatSet absent, away, excused, stand_ins;
    int32_t absent_ms[MAX_SEATS];
} Absences;

// The seats that `own` may claim a win against, or give to a bot. The button and the server both
// ask here, and so agree.
SeatSet absences_to_claim(const Absences *absences, SeatSet own);
SeatSet absences_to_fill(const Absences *absences, SeatSet own, int32_t seat_count);

#endif
