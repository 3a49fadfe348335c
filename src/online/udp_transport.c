#include "online/udp_transport.h"

#include "base/fixed.h"
#include "net/greeting.h"
#include "os/clock.h"

enum {
    LONGEST_FRAME_US = 100000,
    ROOM_MARK = 0x40,
};

static void put(UdpTransport *udp, Address to, const uint8_t *bytes, size_t size) {
    udp_send(udp->socket, to, bytes, size);
    udp->bytes_sent += size;
}

// A stranger can claim any source, and an answer to "everyone" would reach the whole network.
static void send_to(void *context, NetAddress to, const uint8_t *bytes, size_t size) {
    UdpTransport *udp = context;
    const Address address = udp_address_of(to);
    if (address.ip == IP_BROADCAST || address.port == 0) {
        return;
    }
    uint8_t datagram[UDP_MAX_DATAGRAM];
    ByteWriter writer = writer_over(datagram, sizeof datagram);
    if (net_address_room(to) != 0) {
        udp->room = net_address_room(to);
        write_u8(&writer, ROOM_MARK);
        write_u16(&writer, udp->room);
    }
    write_bytes(&writer, bytes, size);
    put(udp, address, datagram, writer.size);
}

// Any other prefix stays, and makes its datagram junk. Otherwise one computer could pass for
// thousands, each with its own guesses at a password.
static void take_prefix(const UdpTransport *udp, NetDatagram *datagram) {
    ByteReader reader = reader_over(datagram->bytes, datagram->size);
    const bool marked = read_u8(&reader) == ROOM_MARK;
    const uint16_t room = read_u16(&reader);
    if (marked && room != 0 && (udp->serves || room == udp->room)) {
        datagram->from = net_address_in_room(datagram->from, room);
        datagram->bytes += reader.offset;
        datagram->size -= reader.offset;
    }
}

// Anything else is handed on as empty, so that it still counts towards an update's datagrams.
static bool receive_search(const UdpTransport *udp, Datagram *received) {
    if (udp->listing == NULL || !udp_receive(udp->listing, received)) {
        return false;
    }
    if (received->size > 0 && received->bytes[0] != GREETING_PROBE) {
        received->size = 0;
    }
    return true;
}

static bool receive(void *context, NetDatagram *datagram) {
    UdpTransport *udp = context;
    Datagram received;
    if (!udp_receive(udp->socket, &received) && !receive_search(udp, &received)) {
        udp->looked_us = os_clock_us();
        return false;
    }
    // It came at some time since the last look.
    const int64_t gap_us = min_i64(os_clock_us() - udp->looked_us, LONGEST_FRAME_US);
    *datagram = (NetDatagram){net_address_of(received.from), received.bytes, received.size,
                              (int32_t)(gap_us / 2)};
    take_prefix(udp, datagram);
    return true;
}

static bool repeats_a_subnet(const Interface *interfaces, int32_t index) {
    for (int32_t i = 0; i < index; i++) {
        if (interfaces[i].broadcast == interfaces[index].broadcast) {
            return true;
        }
    }
    return false;
}

// 255.255.255.255 leaves by one link at most, and by none on a switch without a router.
static void send_to_each_subnet(UdpTransport *udp, uint16_t port, const uint8_t *bytes,
                                size_t size) {
    Interface interfaces[MAX_INTERFACES];
    const int32_t count = udp_interfaces(interfaces);
    for (int32_t i = 0; i < count; i++) {
        if (interfaces[i].broadcast != 0 && !repeats_a_subnet(interfaces, i)) {
            put(udp, (Address){interfaces[i].broadcast, port}, bytes, size);
        }
    }
}

// A room on this machine cannot have moved to another, so the network is not asked for it.
// Nor is it for one on a dedicated server.
static void send_around(void *context, NetAddress like, const uint8_t *bytes, size_t size) {
    UdpTransport *udp = context;
    if (net_address_room(like) != 0) {
        return;
    }
    if (udp->discover != DISCOVER_OFF) {
        put(udp, (Address){IP_LOOPBACK, like.port}, bytes, size);
    }
    if (udp->discover == DISCOVER_LAN && !address_is_loopback(udp_address_of(like))) {
        send_to_each_subnet(udp, like.port, bytes, size);
    }
}

static bool is_near(void *context, NetAddress from) {
    const UdpTransport *udp = context;
    return udp->discover == DISCOVER_LAN ||
           (udp->discover == DISCOVER_LOOPBACK && address_is_loopback(udp_address_of(from)));
}

// Some routers put their own address on what they forward from outside.
static bool is_local(void *context, NetAddress from) {
    const UdpTransport *udp = context;
    const Address address = udp_address_of(from);
    if (ip_kind(address.ip) == IP_PUBLIC || address.ip == udp->router_ip) {
        return false;
    }
    Interface interfaces[MAX_INTERFACES];
    const int32_t count = udp_interfaces(interfaces);
    for (int32_t i = 0; i < count; i++) {
        if (((interfaces[i].ip ^ address.ip) & ~interfaces[i].host_bits) == 0) {
            return true;
        }
    }
    return address_is_loopback(address);
}

static Message explain_silence(NetAddress address) {
    if (net_address_room(address) != 0) {
        return message_of("No answer from the server at %s. It may be switched off.",
                          address_text(udp_address_of(address)).text);
    }
    return message_of("No answer from %s. Check the address, that the room is still open, and "
                      "that the host's firewall lets UDP port %d through.",
                      address_text(udp_address_of(address)).text, address.port);
}

Message udp_unknown_name(const char *name) {
    return message_of("No computer called %s was found. Check the name, or type its address.",
                      name);
}

bool udp_transport_open(UdpTransport *udp, uint16_t port, Discover discover, Error *error) {
    *udp = (UdpTransport){
        .transport = {.context = udp,
                      .send = send_to,
                      .receive = receive,
                      .send_around = send_around,
                      .is_near = is_near,
                      .is_local = is_local,
                      .explain_silence = explain_silence},
        .socket = udp_open(port, error),
        .discover = discover,
        .looked_us = os_clock_us(),
    };
    return udp->socket != NULL;
}

void udp_transport_close(UdpTransport *udp) {
    udp_close(udp->socket);
    udp_close(udp->listing);
    udp->socket = NULL;
    udp->listing = NULL;
}

void udp_transport_wait(UdpTransport *udp, int32_t milliseconds) {
    udp_wait(udp->socket, milliseconds);
    udp->looked_us = os_clock_us();
}
