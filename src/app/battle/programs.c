#include "programs.h"

#include <stdio.h>

#include "console/player.h"

static void tell(void *context, const char *message, bool stopped) {
    (void)fprintf(stderr, "glyph-royale: %s\n", message);
    app_toast(context, TOAST_BAD, "%s.%s", message, stopped ? " Its seat plays no more." : "");
}

bool programs_seat(App *app, Match *match, const char *command, Error *error) {
    const SeatPlayer player = {.command = command, .tell = tell, .context = app};
    for (int32_t seat = 0; seat < MAX_SEATS && command != NULL; seat++) {
        if (seat_side(seat) == SIDE_RED && match_seat_has_bot(match, seat) &&
            !player_seat(&player, match, seat, error)) {
            return false;
        }
    }
    return true;
}

void programs_tell_of_stand_in(App *app, const Match *match) {
    if (match_has_stand_in(match)) {
        app_toast(app, TOAST_INFO,
                  "A saved match starts no program, so a normal bot has its seat.");
    }
}
