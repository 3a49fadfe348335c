#include "online/search.h"

#include <stdlib.h>

#include "os/clock.h"
#include "os/system.h"
#include "wire.h"

const char *const discover_words[] = {"lan", "loopback", "off", NULL};

struct Search {
    Wire wire;
    uint16_t port;
    NetBrowser browser;
};

Search *search_start(Discover discover, uint16_t port, Error *error) {
    Search *search = calloc(1, sizeof *search);
    uint64_t nonce = 0;
    if (search == NULL || !os_random_bytes(&nonce, sizeof nonce)) {
        error_set(error, "cannot search: the system is out of memory or of random numbers");
        free(search);
        return NULL;
    }
    search->wire = (Wire){udp_open(0, error), discover};
    if (search->wire.socket == NULL) {
        free(search);
        return NULL;
    }
    search->port = port != 0 ? port : DEFAULT_PORT;
    browser_start(&search->browser, nonce, os_clock_us());
    return search;
}

void search_stop(Search *search) {
    if (search != NULL) {
        udp_close(search->wire.socket);
        free(search);
    }
}

static void send_probe(void *wire, Address to, const uint8_t *bytes, size_t size) {
    wire_send(wire, to, bytes, size);
}

const NetBrowser *search_update(Search *search, int32_t wait_ms) {
    const int64_t due_us = search->browser.next_probe_us;
    browser_update(&search->browser, search->port, send_probe, &search->wire, os_clock_us());
    // Left to the next frame, a neighbour's answer would show the frame rate and not the ping.
    const bool probed = search->browser.next_probe_us != due_us;
    udp_wait(search->wire.socket, probed ? max_i32(wait_ms, 2) : wait_ms);
    Datagram datagram;
    for (int32_t i = 0; i < MAX_DATAGRAMS_PER_UPDATE && udp_receive(search->wire.socket, &datagram);
         i++) {
        browser_receive(&search->browser, datagram.from, datagram.bytes, datagram.size,
                        os_clock_us());
    }
    return &search->browser;
}
