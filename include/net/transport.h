// The lowest layer: datagrams to and from addresses, with no promise that any arrives. UDP is in
// online/udp_transport.h, and the link within one program in net/local_link.h.
#ifndef NET_TRANSPORT_H
#define NET_TRANSPORT_H

#include "base/bytes.h"
#include "base/message.h"

enum {
    NET_MAX_PACKET = 1200,
    MAX_DATAGRAMS_PER_UPDATE = 1024, // so that a flood cannot hold up a frame
};

// Only a transport knows what the numbers mean. The layers above compare and store them. But the
// high half of `machine` is the number of a room on a dedicated server, at both ends, or else 0.
typedef struct {
    uint64_t machine;
    uint16_t port;
} NetAddress;

typedef struct {
    NetAddress from;
    const uint8_t *bytes; // good until the next receive
    size_t size;
    int32_t waited_us; // about how long ago it came, which keeps the frame rate out of the ping
} NetDatagram;

typedef struct {
    void *context;
    void (*send)(void *context, NetAddress to, const uint8_t *bytes, size_t size);
    bool (*receive)(void *context, NetDatagram *datagram); // false when nothing is waiting

    // To every machine nearby, at the port of `like`. May be NULL.
    void (*send_around)(void *context, NetAddress like, const uint8_t *bytes, size_t size);

    // Whether a search from there is to be answered. NULL answers none.
    bool (*is_near)(void *context, NetAddress from);

    // Whether that is this machine, or one on the same private network. NULL says that none is.
    bool (*is_local)(void *context, NetAddress from);

    // What to tell a player who gets no answer from there. May be NULL.
    Message (*explain_silence)(NetAddress address);

    bool in_process; // loses nothing and costs nothing, so packets are not paced
} Transport;

typedef struct {
    const Transport *transport;
    NetAddress address;
} NetPath;

static inline bool net_addresses_equal(NetAddress a, NetAddress b) {
    return a.machine == b.machine && a.port == b.port;
}

static inline uint16_t net_address_room(NetAddress address) {
    return (uint16_t)(address.machine >> 32U);
}

static inline NetAddress net_address_in_room(NetAddress address, uint16_t room) {
    return (NetAddress){(uint32_t)address.machine | (uint64_t)room << 32U, address.port};
}

static inline bool net_paths_equal(NetPath a, NetPath b) {
    return a.transport == b.transport && net_addresses_equal(a.address, b.address);
}

static inline void net_path_send(NetPath path, const uint8_t *bytes, size_t size) {
    path.transport->send(path.transport->context, path.address, bytes, size);
}

static inline void net_address_write(ByteWriter *writer, NetAddress address) {
    write_u64(writer, address.machine);
    write_u16(writer, address.port);
}

static inline NetAddress net_address_read(ByteReader *reader) {
    const uint64_t machine = read_u64(reader);
    return (NetAddress){machine, read_u16(reader)};
}

#endif
