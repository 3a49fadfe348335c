#include "online/search.h"

#include <stdlib.h>

#include "net/keys.h"
#include "online/host_port.h"
#include "os/clock.h"

const char *const discover_words[] = {"lan", "loopback", "off", NULL};

struct Search {
    UdpTransport udp;
    NetBrowser browser;
};

Search *search_start(Discover discover, uint16_t port, Error *error) {
    Search *search = keys_start() ? calloc(1, sizeof *search) : NULL;
    if (search == NULL) {
        error_set(error, "cannot search: the system is out of memory or of random numbers");
        return NULL;
    }
    if (!udp_transport_open(&search->udp, 0, discover, error)) {
        free(search);
        return NULL;
    }
    const Address everyone = {IP_BROADCAST, port != 0 ? port : DEFAULT_PORT};
    browser_start(&search->browser, &search->udp.transport, net_address_of(everyone),
                  os_clock_us());
    for (int32_t i = 1; port == 0 && i < SEARCHED_PORTS; i++) {
        browser_add_port(&search->browser, host_port_searched(i));
    }
    return search;
}

void search_stop(Search *search) {
    if (search != NULL) {
        udp_transport_close(&search->udp);
        free(search);
    }
}

const NetBrowser *search_update(Search *search, int32_t wait_ms) {
    // Left to the next frame, a neighbour's answer would show the frame rate and not the ping.
    const bool asked = browser_ask(&search->browser, os_clock_us());
    udp_transport_wait(&search->udp, asked ? max_i32(wait_ms, 2) : wait_ms);
    browser_listen(&search->browser, os_clock_us());
    return &search->browser;
}
