// Where a member stands, and its view of that.
#include "client.h"

enum {
    LOBBY_SILENT_MS = 1500
};

const RoomView *room_client_view(const RoomClient *client) {
    return &client->view;
}

const RoomPass *room_client_pass(const RoomClient *client) {
    return client->connector != NULL ? connector_pass(client->connector) : NULL;
}

Connection *membership_connection(const RoomClient *client) {
    return client->connector != NULL ? connector_connection(client->connector) : NULL;
}

TableClientConfig membership_table_config(RoomClient *client) {
    const HeardPack *pack = &client->pack;
    return (TableClientConfig){.lender = client->services.lender,
                               .journal = &client->journal,
                               .rules = pack->rules != NULL ? pack->rules : client->services.rules,
                               .looks = pack_bytes_of(&pack->looks),
                               .tick_limit = client->services.tick_limit};
}

bool membership_is_in_match(const RoomClient *client) {
    return client->table != NULL && table_client_has_begun(client->table) &&
           table_client_view(client->table)->outcome == OUTCOME_NONE;
}

bool membership_may_be_in_match(const RoomClient *client) {
    const TableClient *table = client->table;
    return membership_is_in_match(client) ||
           (client->admitted && table != NULL && table_client_match(table) != NULL &&
            !table_client_has_begun(table) && table_client_view(table)->seats != 0);
}

static RoomStage present_stage(const RoomClient *client) {
    if (membership_is_in_match(client)) {
        return ROOM_PLAYING;
    }
    if (!client->admitted) {
        return ROOM_CONNECTING;
    }
    if (client->table != NULL && !table_client_has_begun(client->table)) {
        return ROOM_LOADING;
    }
    return client->view.match_count > 0 ? ROOM_FINISHED : ROOM_LOBBY;
}

void membership_refresh_view(RoomClient *client) {
    RoomView *view = &client->view;
    const Connection *connection = membership_connection(client);
    if (client->table != NULL && table_client_has_begun(client->table)) {
        view->match_count += client->counted ? 0 : 1;
        client->counted = true;
        view->table = *table_client_view(client->table);
    }
    client->finished_us =
        membership_is_in_match(client) ? client->time.now_us : client->finished_us;
    view->stage = view->stage == ROOM_CLOSED ? ROOM_CLOSED : present_stage(client);
    view->ready = client->admitted && client->choices.ready_for == view->state.revision;
    view->host_silent = ms_since(&client->time, client->heard_us) >= LOBBY_SILENT_MS;
    view->ping_ms = connection == NULL || view->is_host || view->host_silent
                        ? NONE
                        : connection_ping_ms(connection);
    view->can_rejoin = client->journal.kept;
    view->watch = client->choices.watch;
}
