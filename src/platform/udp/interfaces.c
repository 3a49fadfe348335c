// SDL2_net gives no netmasks, and a guessed x.y.z.255 misses on any subnet but a /24.
#ifdef _WIN32
#include <winsock2.h>

#include <iphlpapi.h>
#include <stdlib.h>
#else
#define _DEFAULT_SOURCE // for the IFF_ flags
#define _DARWIN_C_SOURCE
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#endif

#include <string.h>

#include "platform/udp.h"

static uint32_t ip_of(const struct sockaddr *address) {
    struct sockaddr_in inet;
    memcpy(&inet, address, sizeof inet);
    return ntohl(inet.sin_addr.s_addr);
}

// A /31 and a /32 have no broadcast address.
static Interface interface_of(uint32_t ip, uint32_t host_bits, bool broadcasts) {
    return (Interface){ip, broadcasts && host_bits > 1 ? ip | host_bits : 0, host_bits};
}

#ifdef _WIN32

static int32_t add_adapter(const IP_ADAPTER_ADDRESSES *adapter, Interface *interfaces,
                           int32_t count) {
    for (const IP_ADAPTER_UNICAST_ADDRESS *entry = adapter->FirstUnicastAddress;
         entry != NULL && count < MAX_INTERFACES; entry = entry->Next) {
        const uint32_t prefix = entry->OnLinkPrefixLength;
        interfaces[count++] = interface_of(ip_of(entry->Address.lpSockaddr),
                                           prefix < 32 ? UINT32_MAX >> prefix : 0, true);
    }
    return count;
}

int32_t udp_interfaces(Interface interfaces[MAX_INTERFACES]) {
    const ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 256 * 1024;
    IP_ADAPTER_ADDRESSES *list = malloc(size);
    int32_t count = 0;
    if (list != NULL && GetAdaptersAddresses(AF_INET, flags, NULL, list, &size) == NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = list; adapter != NULL; adapter = adapter->Next) {
            if (adapter->OperStatus == IfOperStatusUp &&
                adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK) {
                count = add_adapter(adapter, interfaces, count);
            }
        }
    }
    free(list);
    return count;
}

#else

int32_t udp_interfaces(Interface interfaces[MAX_INTERFACES]) {
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) {
        return 0;
    }
    int32_t count = 0;
    for (const struct ifaddrs *entry = list; entry != NULL && count < MAX_INTERFACES;
         entry = entry->ifa_next) {
        const unsigned flags = entry->ifa_flags;
        if (entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
            (flags & IFF_UP) != 0 && (flags & IFF_LOOPBACK) == 0) {
            const uint32_t host_bits = entry->ifa_netmask != NULL ? ~ip_of(entry->ifa_netmask) : 0;
            interfaces[count++] =
                interface_of(ip_of(entry->ifa_addr), host_bits, (flags & IFF_BROADCAST) != 0);
        }
    }
    freeifaddrs(list);
    return count;
}

#endif
