// A running network game: each frame's datagrams and ticks, and the runner of each match.
#include <stdlib.h>

#include "internal.h"
#include "online/desync.h"
#include "os/clock.h"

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

int64_t online_now_us(const Online *online) {
    return online->clock_ms != NULL ? *online->clock_ms * US_PER_MS : os_clock_us();
}

void online_knock(Online *online) {
    const JoinTarget *to = &online->target;
    if (online->desk != NULL) {
        desk_client_connect(online->desk, net_address_of(to->host.address), online_now_us(online));
        return;
    }
    const RoomPass pass = {.seed = secret_key_random(),
                           .address =
                               net_address_in_room(net_address_of(to->host.address), to->room),
                           .invite = to->secret};
    if (to->secret.bits != 0 && to->room == 0) {
        online->udp.transport.explain_silence = online_explain_silent_invite;
    }
    room_client_connect(online->station.client, &pass, online->password, online_now_us(online));
}

static void follow_lookup(Online *online) {
    const LookupState state = lookup_poll(online->lookup, &online->target.host.address.ip);
    if (state == LOOKUP_WAITING) {
        return;
    }
    lookup_end(online->lookup);
    online->lookup = NULL;
    if (state == LOOKUP_FOUND) {
        online_knock(online);
    } else {
        room_client_fail(online->station.client, NET_NO_ANSWER,
                         udp_unknown_name(online->target.host.name).text);
    }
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

static void let_runner_go(Online *online) {
    if (online->runner != NULL) {
        runner_leave_table(online->runner);
        runner_release(online->runner);
    }
}

void online_follow_station(Online *online) {
    const RoomView *view = online_view(online);
    if (view->match_count != online->match_count) {
        let_runner_go(online);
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

void online_update(Online *online) {
    if (online->lookup != NULL) {
        follow_lookup(online);
    }
    if (online->router != NULL) {
        online_follow_router(online);
    }
    online_follow_server(online);
    station_update(&online->station, online_now_us(online));
    online_follow_station(online);
}

void online_wait(Online *online, int32_t milliseconds) {
    udp_transport_wait(&online->udp, milliseconds);
}

RoomClient *online_client(Online *online) {
    return online->station.client;
}

const RoomView *online_view(const Online *online) {
    return room_client_view(online->station.client);
}

uint16_t online_port(const Online *online) {
    return udp_port(online->udp.socket);
}

const Rules *online_host_rules(const Online *online) {
    if (online->station.server != NULL) {
        return room_server_rules(online->station.server);
    }
    const RoomView *view = online_view(online);
    if (!view->is_owner) {
        return NULL;
    }
    return view->state.settings.rules_hash == online->content->rules_hash ? &online->content->rules
                                                                          : view->pack_rules;
}

Runner *online_runner(Online *online) {
    return online->runner;
}

const char *online_desync_path(const Online *online) {
    return online->desync.text[0] != '\0' ? online->desync.text : NULL;
}

static void end(Online *online, bool may_return) {
    if (online == NULL) {
        return;
    }
    if (!may_return && online->runner != NULL) {
        runner_walk_out(online->runner);
    }
    station_leave(&online->station, may_return);
    station_free(&online->station);
    let_runner_go(online);
    runner_release(online->opening);
    journal_files_close(&online->journals);
    desk_client_destroy(online->desk);
    lookup_end(online->lookup);
    router_close(online->router);
    udp_transport_close(&online->udp);
    free(online);
}

void online_leave(Online *online) {
    end(online, false);
}

void online_close(Online *online) {
    end(online, true);
}
