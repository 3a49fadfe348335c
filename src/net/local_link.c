#include "net/local_link.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUEUED_DATAGRAMS = 64 // twice what a connection sends at once
};

typedef struct LinkEnd {
    Transport transport;
    struct LinkEnd *other;
    uint32_t written, taken;
    size_t sizes[QUEUED_DATAGRAMS];
    uint8_t bytes[QUEUED_DATAGRAMS][NET_MAX_PACKET];
} LinkEnd;

struct LocalLink {
    LinkEnd server, client;
};

static void pass_over(void *context, NetAddress to, const uint8_t *bytes, size_t size) {
    (void)to;
    LinkEnd *end = ((LinkEnd *)context)->other;
    // One place stays free, for the datagram that was taken last.
    if (end->written - end->taken < QUEUED_DATAGRAMS - 1 && size <= NET_MAX_PACKET) {
        const uint32_t place = end->written++ % QUEUED_DATAGRAMS;
        end->sizes[place] = size;
        memcpy(end->bytes[place], bytes, size);
    }
}

static bool take(void *context, NetDatagram *datagram) {
    LinkEnd *end = context;
    if (end->taken == end->written) {
        return false;
    }
    const uint32_t place = end->taken++ % QUEUED_DATAGRAMS;
    *datagram = (NetDatagram){.bytes = end->bytes[place], .size = end->sizes[place]};
    return true;
}

static void join(LinkEnd *end, LinkEnd *other) {
    end->transport =
        (Transport){.context = end, .send = pass_over, .receive = take, .in_process = true};
    end->other = other;
}

LocalLink *local_link_create(void) {
    LocalLink *link = calloc(1, sizeof *link);
    if (link != NULL) {
        join(&link->server, &link->client);
        join(&link->client, &link->server);
    }
    return link;
}

void local_link_destroy(LocalLink *link) {
    free(link);
}

const Transport *local_link_server_end(const LocalLink *link) {
    return &link->server.transport;
}

const Transport *local_link_client_end(const LocalLink *link) {
    return &link->client.transport;
}
