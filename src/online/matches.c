// The runner of each match that the room deals.
#include "internal.h"
#include "online/desync.h"

Match *online_open_match(void *context, const uint8_t *header, size_t size, SeatSet seats,
                         const char *note, Error *error) {
    Online *online = context;
    runner_release(online->opening);
    online->opening = runner_open_at_table(online->profile, header, size, seats, note, error);
    if (online->opening == NULL) {
        return NULL;
    }
    Match *match = runner_match(online->opening);
    for (int32_t seat = 0; seat < match_seating(match)->count && online->has_player; seat++) {
        if (seats_have(seats, seat) && !player_seat(&online->player, match, seat, error)) {
            return NULL;
        }
    }
    return match;
}

static void save_desync(Online *online, const TableView *table) {
    const Match *match = runner_match(online->runner);
    const char *role = table->seats == 0 ? "spectator" : seat_name(seats_first(table->seats));
    online->desync_noted = true;
    if (!os_path_format(&online->desync, NULL, "%s/desync-%lld-%s.state",
                        profile_folder(online->profile), (long long)match_header(match)->date,
                        role) ||
        !desync_save(online->desync.text, match, table->bad_tick, NULL)) {
        online->desync = (OsPath){0};
    }
}

void online_release_runner(Online *online) {
    if (online->runner != NULL) {
        runner_leave_table(online->runner);
        runner_release(online->runner);
    }
}

void online_follow_station(Online *online) {
    const RoomView *view = online_view(online);
    if (view->match_count != online->match_count) {
        online_release_runner(online);
        online->match_count = view->match_count;
        online->runner = online->opening;
        online->opening = NULL;
        online->desync_noted = false;
        online->desync = (OsPath){0};
    }
    if (online->runner != NULL) {
        runner_follow(online->runner, &online->station, online->udp.bytes_sent);
        if (view->table.outcome == OUTCOME_OUT_OF_STEP && !online->desync_noted) {
            save_desync(online, &view->table);
        }
    }
    online_follow_tournament(online);
}
