#define _POSIX_C_SOURCE 200809L

#include "support/port.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/testing.h"

// Below the ports that systems give to sockets which ask for none, since another test's socket
// could get such a one before its server has started.
enum {
    FIRST_PORT = 10000,
    PORTS = 22000,
    PORTS_PER_PROCESS = 4,
};

static bool can_bind(uint16_t port) {
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int probe = socket(AF_INET, SOCK_DGRAM, 0);
    assert_true(probe >= 0);
    const bool bound = bind(probe, (const struct sockaddr *)&address, sizeof address) == 0;
    close(probe);
    return bound;
}

uint16_t free_udp_port(void) {
    static uint32_t tried;
    uint16_t port = 0;
    do {
        assert_true(tried < PORTS);
        port = (uint16_t)(FIRST_PORT + ((uint32_t)getpid() * PORTS_PER_PROCESS + tried++) % PORTS);
    } while (!can_bind(port));
    return port;
}
