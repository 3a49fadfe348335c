#include "net/status.h"

#include "base/text.h"

static void say_time_left(const NetStatus *status, Error *detail) {
    const int32_t seconds = max_i32(NET_WAIT_MS - status->waiting_ms + 999, 0) / 1000;
    error_set(detail, "The match waits %s more", clock_text(seconds).text);
}

bool net_notice(const NetStatus *status, Error *headline, Error *detail) {
    const char *name = status->players[status->seat == 0 ? 1 : 0].name;
    *detail = (Error){0};
    if (status->stage != NET_PLAYING) {
        return false;
    }
    if (status->peer_away) {
        error_set(headline, "%s closed the game and may rejoin", name);
        say_time_left(status, detail);
        return true;
    }
    if (status->waiting_ms == 0) {
        error_set(headline, "Catching up");
        return status->catching_up;
    }
    if (status->seat == NONE) {
        error_set(headline, "Waiting for the players");
        return true;
    }
    error_set(headline, "Waiting for %s", name);
    if (status->waiting_ms >= NET_COUNTDOWN_MS) {
        say_time_left(status, detail);
    }
    return true;
}
