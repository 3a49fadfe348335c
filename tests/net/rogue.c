#include "net/rogue.h"

#include "net/room/client.h"
#include "net/room/server.h"
#include "net/table/client.h"

Connection *rogue_connection(const Machine *from, const Machine *to) {
    const RoomServer *room = from->station.server;
    if (room == NULL) {
        return machine_is_alive(from) ? membership_connection(machine_client(from)) : NULL;
    }
    for (int32_t i = 0; i < room->member_count; i++) {
        Connection *connection = room->members[i].connection;
        if (connection != NULL &&
            net_addresses_equal(connection_path(connection).address, to->address)) {
            return connection;
        }
    }
    return NULL;
}

void rogue_post(const Machine *from, const Machine *to, Packet *message) {
    Connection *connection = rogue_connection(from, to);
    message->writer.size = min_size(message->writer.size, MAX_MESSAGE);
    message->writer.failed = false;
    if (connection != NULL) {
        connection_post(connection, message);
    }
}

void rogue_send_payload(const Machine *from, const Machine *to, Packet *payload) {
    Connection *connection = rogue_connection(from, to);
    payload->writer.size = min_size(payload->writer.size, MAX_PAYLOAD);
    if (connection != NULL) {
        connection_flush(connection, (Payload){payload, true}, &machine_client(from)->time);
    }
}

static const TableClient *table_of(const Machine *member) {
    return machine_is_alive(member) ? machine_client(member)->table : NULL;
}

int32_t rogue_table_number(const Machine *member) {
    return table_of(member) != NULL ? table_of(member)->number : 0;
}

const Assignment *rogue_assignment(const Machine *member) {
    return table_of(member) != NULL ? &table_of(member)->assignment : NULL;
}

TableServer *rogue_table(const Machine *host) {
    const RoomMatch *match = host->station.server->members[HOST_MEMBER].match;
    return match != NULL ? match->server : NULL;
}

const RoomPass *rogue_pass(const Machine *member) {
    return connector_pass(machine_client(member)->connector);
}

void rogue_give(const Machine *member, const Command *command) {
    stream_add(&machine_client(member)->table->seats[command->seat].own, 0, command);
}

void rogue_inject(Machine *to, NetAddress from, const uint8_t *bytes, size_t size) {
    Rng unused = rng_seeded(0);
    link_send(&to->inbox, &(LinkShape){0}, &unused, to->lan->now_us, from, bytes, size);
}
