#include "online/script.h"

#include "base/text.h"
#include "internal.h"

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

bool online_is_for_tournament(const Online *online) {
    return online_view(online)->state.settings.play.format != FORMAT_FREE_PLAY ||
           online->tournament_joined != 0;
}

bool online_has_standings(const Online *online) {
    const Tournament *tournament = &online_view(online)->tournament;
    return tournament->stage == TOURNAMENT_OVER && tournament->number == online->tournament_joined;
}

bool online_script_is_over(Online *online) {
    const bool closed = online_view(online)->stage == ROOM_CLOSED;
    if (online_is_for_tournament(online)) {
        return closed || (online_has_standings(online) && station_is_settled(&online->station));
    }
    return online->runner != NULL ? runner_is_settled(online->runner) : closed;
}

static void write_standings(const Tournament *tournament, Json *json) {
    Standing standings[MAX_ENTRANTS];
    tournament_standings(tournament, standings);
    json_begin_list(json, "standings");
    for (int32_t i = 0; i < tournament->entrant_count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "name", tournament->entrants[standings[i].entrant].name);
        json_int(json, "wins", standings[i].wins);
        json_int(json, "losses", standings[i].losses);
        json_int(json, "draws", standings[i].draws);
        json_end_object(json);
    }
    json_end_list(json);
}

void online_print_summary(Online *online, FILE *out) {
    if (online->runner == NULL && !online_has_standings(online)) {
        return;
    }
    Json json = {0};
    json_begin_object(&json, NULL);
    if (online->runner != NULL) {
        runner_write_summary(online->runner, &json);
    }
    if (online_has_standings(online)) {
        write_standings(&online_view(online)->tournament, &json);
    }
    json_end_object(&json);
    json_print(&json, out);
}
