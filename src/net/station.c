#include "net/station.h"

static bool wire_host(Station *station, StationServices *services, Error *error) {
    station->link = local_link_create();
    if (station->link == NULL) {
        return error_set(error, "out of memory");
    }
    services->room.transports[0] = services->member.transport;
    services->room.transports[1] = local_link_server_end(station->link);
    services->member.transport = local_link_client_end(station->link);
    return true;
}

// So that the host is in its room by the time that anyone looks.
static void let_host_in(Station *station, int64_t now_us) {
    enum {
        EXCHANGES = 4
    };
    for (int32_t i = 0; i < EXCHANGES; i++) {
        station_update(station, now_us);
    }
}

bool station_host(Station *station, const StationServices *services, const RoomOptions *options,
                  const RoomPerson *persons, int32_t people, int64_t now_us, Error *error) {
    StationServices wired = *services;
    if (!wire_host(station, &wired, error)) {
        return false;
    }
    station->server = room_server_create(options, &wired.room, now_us, error);
    if (station->server == NULL) {
        return false;
    }
    station->client = room_client_create(&wired.member, persons, people, now_us);
    if (station->client == NULL) {
        return error_set(error, "out of memory");
    }
    const RoomPass pass = room_server_host_pass(station->server);
    room_client_connect(station->client, &pass, NULL, now_us);
    let_host_in(station, now_us);
    return true;
}

bool station_restore(Station *station, const StationServices *services, const SavedJournals *saved,
                     int64_t now_us, Error *error) {
    StationServices wired = *services;
    JournalSummary summary;
    if (!room_client_read_journal(saved->member.bytes, saved->member.size, &summary, error) ||
        (summary.is_host && !wire_host(station, &wired, error))) {
        return false;
    }
    if (summary.is_host) {
        station->server =
            room_server_restore(saved->room, saved->age_ms, &wired.room, now_us, error);
        if (station->server == NULL) {
            return false;
        }
    }
    station->client = room_client_restore(saved->member.bytes, saved->member.size, saved->age_ms,
                                          &wired.member, now_us, error);
    return station->client != NULL;
}

// The server goes before and after, so that a command crosses it in the frame that brought it.
void station_update(Station *station, int64_t now_us) {
    if (station->server == NULL) {
        room_client_update(station->client, now_us);
        return;
    }
    room_server_update(station->server, now_us);
    room_client_follow_room_journal(station->client, room_server_keeps_journal(station->server));
    room_client_update(station->client, now_us);
    room_server_update(station->server, now_us);
}

void station_concede(Station *station) {
    if (station->server != NULL) {
        room_server_concede(station->server);
    } else {
        room_client_ask_table(station->client, ASK_RESIGN);
    }
}

static bool is_settled(const Station *station, bool patient) {
    return room_client_view(station->client)->stage == ROOM_CLOSED ||
           (room_client_is_settled(station->client) &&
            (station->server == NULL || room_server_is_settled(station->server, patient)));
}

bool station_is_settled(const Station *station) {
    return is_settled(station, true);
}

bool station_can_leave(const Station *station) {
    return is_settled(station, false);
}

void station_leave(Station *station, bool may_return) {
    if (station->client == NULL) {
        return;
    }
    if (station->server != NULL) {
        room_server_close(station->server, may_return);
        may_return = room_server_keeps_journal(station->server);
    }
    room_client_leave(station->client, may_return);
}

void station_free(Station *station) {
    room_client_destroy(station->client);
    room_server_destroy(station->server);
    local_link_destroy(station->link);
    *station = (Station){0};
}
