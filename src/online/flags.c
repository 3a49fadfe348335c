// The values of the flags that both programs have for a network game.
#include "base/text.h"
#include "online/script.h"

bool online_parse_delay(const char *text, Ticks *delay) {
    uint64_t ticks = NET_DELAY_FROM_PING;
    if (!text_equal_ignoring_case(text, "auto") &&
        (!text_to_u64(text, &ticks) || ticks < 1 || ticks > NET_MAX_DELAY)) {
        return false;
    }
    *delay = (Ticks)ticks;
    return true;
}

bool online_check_players(const Mode *mode, Format format, int32_t players, Error *error) {
    if (format != FORMAT_FREE_PLAY) {
        const int32_t least = mode->seats / SIDE_COUNT + 1;
        return players == 0 || (players >= least && players <= ROOM_MAX_PLAYERS) ||
               error_set(error, "--players is %d, but a tournament of %s takes %d to %d", players,
                         mode->name, least, ROOM_MAX_PLAYERS);
    }
    return players <= mode->seats || error_set(error, "--players is %d, but %s has %d seats",
                                               players, mode->name, mode->seats);
}

bool online_parse_format(const char *tournament, int32_t best_of, RoomFormat *play, Error *error) {
    *play = (RoomFormat){.best_of = max_i32(best_of, 1)};
    if (play->best_of % 2 == 0 || play->best_of > MAX_BEST_OF) {
        return error_set(error, "--best-of takes 1, 3 or 5, not %d", (int)best_of);
    }
    if (tournament == NULL) {
        return best_of == 0 ||
               error_set(error, "--best-of needs --tournament; a knockout of two is one series");
    }
    for (int32_t format = FORMAT_WINNER_STAYS; format <= FORMAT_KNOCKOUT; format++) {
        if (text_equal_ignoring_case(tournament, format_id((Format)format))) {
            play->format = (Format)format;
            return true;
        }
    }
    return error_set(error, "--tournament takes " TOURNAMENT_FORMATS ", not '%s'", tournament);
}
