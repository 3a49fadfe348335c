#include "online/script.h"

#include "internal.h"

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
