#include "view/names.h"

#include <stdio.h>
#include <string.h>

static const char *name_of(const SeatNames *names, int32_t seat) {
    const char *name = names->names[seat];
    return name != NULL && name[0] != '\0' ? name : seat_plain_name(seat);
}

// Counted from 1, blue's seats first; 0 for a name that needs no number.
static int number_of(const SeatNames *names, int32_t seat) {
    static const int32_t order[MAX_SEATS] = {0, 2, 1, 3};
    int count = 0;
    int number = 0;
    for (int32_t i = 0; i < MAX_SEATS && names->count == MAX_SEATS; i++) {
        count += strcmp(name_of(names, order[i]), name_of(names, seat)) == 0;
        number = order[i] == seat ? count : number;
    }
    return count > 1 ? number : 0;
}

PlayerLabel seat_label(const SeatNames *names, int32_t seat) {
    PlayerLabel label;
    const int number = number_of(names, seat);
    (void)snprintf(label.text, sizeof label.text, number > 0 ? "%s %d" : "%s", name_of(names, seat),
                   number);
    return label;
}

PlayerLabel side_label(const SeatNames *names, Side side) {
    const int32_t first = (int32_t)side;
    const int32_t second = seat_mate(first);
    PlayerLabel label = seat_label(names, first);
    if (names->count < MAX_SEATS) {
        return label;
    }
    const size_t used = strlen(label.text);
    if (strcmp(name_of(names, first), name_of(names, second)) == 0) {
        (void)snprintf(label.text + used, sizeof label.text - used, " & %d",
                       number_of(names, second));
    } else {
        (void)snprintf(label.text + used, sizeof label.text - used, " & %.*s",
                       PLAYER_LABEL_SIZE / 2, seat_label(names, second).text);
    }
    return label;
}
