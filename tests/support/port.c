#define _POSIX_C_SOURCE 200809L

#include "support/port.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/testing.h"

// Below the ports that systems give to sockets which ask for none, since another test's socket
// could get such a one before its server has started.
enum {
    FIRST_PORT = 20000,
    PORTS = 12000,
};

// The socket, or -1 if the port is taken.
static int bound_socket(int type, uint16_t port) {
    const struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int made = socket(AF_INET, type, 0);
    assert_true(made >= 0 && fcntl(made, F_SETFD, FD_CLOEXEC) == 0);
    if (bind(made, (const struct sockaddr *)&address, sizeof address) != 0) {
        close(made);
        return -1;
    }
    return made;
}

// The TCP port of the same number stays bound as the claim, while the UDP one is free between a
// host's crash and its return.
static bool claim(uint16_t port) {
    const int probe = bound_socket(SOCK_STREAM, port) >= 0 ? bound_socket(SOCK_DGRAM, port) : -1;
    return probe >= 0 && close(probe) == 0;
}

uint16_t free_udp_port(void) {
    static uint32_t tried;
    uint16_t port = 0;
    do {
        assert_true(tried < PORTS);
        port = (uint16_t)(FIRST_PORT + ((uint32_t)getpid() + tried++) % PORTS);
    } while (!claim(port));
    return port;
}
