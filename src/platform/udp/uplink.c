// The way to the internet, which each system tells in its own way.
#ifdef _WIN32
#include <winsock2.h>

#include <iphlpapi.h>
#include <ws2tcpip.h>

#include <icmpapi.h>
#define close closesocket
typedef SOCKET Handle;
#else
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#define INVALID_SOCKET (-1)
typedef int Handle;
#endif

#ifdef __linux__
#include <netinet/ip_icmp.h>
#include <poll.h>
#include <time.h>

#include <linux/errqueue.h>
#elif !defined(_WIN32)
#include <net/route.h>
#include <sys/sysctl.h>
#endif

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/udp.h"

// 192.0.2.1 is kept for examples, so it is routed as the internet is, and nobody has it.
#define FAR_AWAY UINT32_C(0xc0000201)

enum {
    DISCARD_PORT = 9,
    SECOND_HOP = 2,
    HOP_WAIT_MS = 1000,
};

// Connecting sends nothing. It chooses the route.
static Handle connect_far_away(void) {
    const struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons(DISCARD_PORT), .sin_addr.s_addr = htonl(FAR_AWAY)};
    const Handle handle = socket(AF_INET, SOCK_DGRAM, 0);
    if (handle != INVALID_SOCKET && connect(handle, (const struct sockaddr *)&to, sizeof to) != 0) {
        close(handle);
        return INVALID_SOCKET;
    }
    return handle;
}

#ifdef _WIN32

static uint32_t find_gateway(void) {
    MIB_IPFORWARDROW row;
    return GetBestRoute(htonl(FAR_AWAY), 0, &row) == NO_ERROR ? ntohl(row.dwForwardNextHop) : 0;
}

uint32_t udp_second_hop(void) {
    const HANDLE icmp = IcmpCreateFile();
    if (icmp == INVALID_HANDLE_VALUE) {
        return 0;
    }
    IP_OPTION_INFORMATION options = {.Ttl = SECOND_HOP};
    ICMP_ECHO_REPLY replies[4] = {{0}}; // the first, and room for what it quotes
    char nothing = 0;
    IcmpSendEcho(icmp, htonl(FAR_AWAY), &nothing, 1, &options, replies, sizeof replies,
                 HOP_WAIT_MS);
    IcmpCloseHandle(icmp);
    return replies[0].Status == IP_TTL_EXPIRED_TRANSIT ? ntohl(replies[0].Address) : 0;
}

#elif defined(__linux__)

// Of equal routes the table lists the one in use first.
static uint32_t find_gateway(void) {
    FILE *table = fopen("/proc/net/route", "re");
    if (table == NULL) {
        return 0;
    }
    char line[256];
    int64_t longest_mask = -1;
    uint32_t gateway = 0;
    while (fgets(line, sizeof line, table) != NULL) {
        enum {
            DESTINATION,
            GATEWAY,
            MASK = 6
        };
        uint32_t fields[MASK + 1];
        char *at = line + strcspn(line, "\t");
        const char *start = at;
        for (int32_t i = 0; i <= MASK; i++) {
            start = at;
            fields[i] = ntohl((uint32_t)strtoul(start, &at, 16));
        }
        if (at != start && (FAR_AWAY & fields[MASK]) == fields[DESTINATION] &&
            fields[MASK] > longest_mask) {
            longest_mask = fields[MASK];
            gateway = fields[GATEWAY];
        }
    }
    (void)fclose(table);
    return gateway;
}

static uint32_t read_icmp_sender(Handle handle) {
    struct {
        struct sock_extended_err error;
        struct sockaddr_in from;
    } report;
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(sizeof report)];
    } control;
    struct msghdr message = {.msg_control = &control, .msg_controllen = sizeof control};
    if (recvmsg(handle, &message, MSG_ERRQUEUE | MSG_DONTWAIT) < 0 ||
        message.msg_controllen < sizeof control) {
        return 0;
    }
    memcpy(&report, CMSG_DATA(&control.header), sizeof report);
    return report.error.ee_type == ICMP_TIME_EXCEEDED ? ntohl(report.from.sin_addr.s_addr) : 0;
}

uint32_t udp_second_hop(void) {
    const Handle handle = connect_far_away();
    if (handle == INVALID_SOCKET) {
        return 0;
    }
    const int on = 1;
    const int hops = SECOND_HOP;
    const bool answered = setsockopt(handle, IPPROTO_IP, IP_RECVERR, &on, sizeof on) == 0 &&
                          setsockopt(handle, IPPROTO_IP, IP_TTL, &hops, sizeof hops) == 0 &&
                          send(handle, "", 1, 0) == 1 &&
                          poll(&(struct pollfd){.fd = handle}, 1, HOP_WAIT_MS) == 1;
    const uint32_t ip = answered ? read_icmp_sender(handle) : 0;
    close(handle);
    return ip;
}

#else

// Each route is a header and its addresses: the destination, and then the gateway.
static uint32_t find_gateway(void) {
    int name[] = {CTL_NET, PF_ROUTE, 0, AF_INET, NET_RT_FLAGS, RTF_GATEWAY};
    size_t size = 256 * 1024;
    char *table = malloc(size);
    if (table == NULL || sysctl(name, sizeof name / sizeof name[0], table, &size, NULL, 0) != 0) {
        size = 0;
    }
    struct {
        struct rt_msghdr header;
        struct sockaddr_in destination, gateway;
    } route;
    uint32_t gateway = 0;
    for (size_t at = 0; gateway == 0 && at + sizeof route <= size; at += route.header.rtm_msglen) {
        memcpy(&route, table + at, sizeof route);
        if (route.destination.sin_len == sizeof route.destination &&
            route.destination.sin_addr.s_addr == 0 && route.gateway.sin_family == AF_INET) {
            gateway = ntohl(route.gateway.sin_addr.s_addr);
        }
    }
    free(table);
    return gateway;
}

uint32_t udp_second_hop(void) {
    return 0;
}

#endif

Uplink udp_uplink(void) {
    const Handle handle = connect_far_away();
    if (handle == INVALID_SOCKET) {
        return (Uplink){0};
    }
    struct sockaddr_in own = {0};
    socklen_t size = sizeof own;
    const bool named = getsockname(handle, (struct sockaddr *)&own, &size) == 0;
    close(handle);
    return named ? (Uplink){ntohl(own.sin_addr.s_addr), find_gateway()} : (Uplink){0};
}
