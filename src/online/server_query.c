#include "online/server_query.h"

#include <stdlib.h>

#include "online/on_server.h"
#include "os/clock.h"

struct ServerQuery {
    UdpTransport udp;
    TypedAddress server;
    Lookup *lookup; // until the name has been found
    DeskClient *desk;
};

static void call_desk(ServerQuery *query) {
    desk_client_connect(query->desk, net_address_of(query->server.address), os_clock_us());
}

static bool start(ServerQuery *query, const char *address, uint16_t port, Error *error) {
    if (!online_parse_server(address, port != 0 ? port : DEFAULT_PORT, &query->server, error) ||
        !udp_transport_open(&query->udp, 0, DISCOVER_OFF, error)) {
        return false;
    }
    query->desk =
        desk_client_create(&query->udp.transport, &(DeskOrder){.kind = ORDER_LIST}, error);
    if (query->desk == NULL) {
        return false;
    }
    if (query->server.name[0] == '\0') {
        call_desk(query);
        return true;
    }
    query->lookup = lookup_start(query->server.name);
    return query->lookup != NULL || error_set(error, "cannot look up %s", query->server.name);
}

ServerQuery *server_query_start(const char *address, uint16_t port, Error *error) {
    ServerQuery *query = keys_start() ? calloc(1, sizeof *query) : NULL;
    if (query == NULL) {
        error_set(error, "the system is out of memory or of random numbers");
    } else if (!start(query, address, port, error)) {
        server_query_stop(query);
        return NULL;
    }
    return query;
}

void server_query_stop(ServerQuery *query) {
    if (query != NULL) {
        desk_client_destroy(query->desk);
        lookup_end(query->lookup);
        udp_transport_close(&query->udp);
        free(query);
    }
}

static void follow_lookup(ServerQuery *query) {
    const LookupState state = lookup_poll(query->lookup, &query->server.address.ip);
    if (state == LOOKUP_WAITING) {
        return;
    }
    lookup_end(query->lookup);
    query->lookup = NULL;
    if (state == LOOKUP_FOUND) {
        call_desk(query);
    } else {
        desk_client_fail(query->desk, NET_NO_ANSWER, udp_unknown_name(query->server.name).text);
    }
}

const DeskView *server_query_update(ServerQuery *query) {
    if (query->lookup != NULL) {
        follow_lookup(query);
    }
    desk_client_update(query->desk, os_clock_us());
    return desk_client_view(query->desk);
}
