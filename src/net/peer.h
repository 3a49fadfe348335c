// The line to one other machine, which is known by its token and not by its address. The body of
// each packet on it starts with
//
//     u16 life, u32 sequence, u16 the sender's clock in ms, u16 the echo of ours
//
// A life is one run of the program. With the sequence it orders packets, so repeats are dropped.
#ifndef NET_PEER_H
#define NET_PEER_H

#include "packet.h"

// This machine's end of every line.
typedef struct {
    NetIo io;
    Key secret;
    bool is_host;
    uint16_t life;
    uint32_t sequence;
    int64_t now_us;
    uint64_t bytes_sent;
} Endpoint;

// What a value that is derived from the secret is for.
typedef enum {
    SECRET_GAME_ID,
    SECRET_NONCE,
    SECRET_COOKIE,
    SECRET_TOKEN,
    SECRET_PATH,
} SecretUse;

uint64_t endpoint_derive(const Endpoint *self, SecretUse use, uint64_t first, uint64_t second);

// A number that only someone who receives at `address` can learn. Each is accepted for 8 to 16 s:
// it is good if it is what this gives with `previous` false or true.
uint64_t endpoint_cookie(const Endpoint *self, SecretUse use, Address address, uint64_t nonce,
                         bool previous);

// Seals and sends, and returns the size.
size_t endpoint_send(Endpoint *self, Address to, Packet *packet, Key key);

typedef struct {
    bool present;
    uint64_t token;
    Address address; // has echoed a challenge

    uint64_t newest;                       // life and sequence, of any packet
    uint64_t newest_of[PACKET_KIND_LIMIT]; // and of each kind
    int64_t heard_us;
    uint16_t their_clock; // when it was last heard; 0 before that
    int32_t ping_ms;      // smoothed, or NONE
    int32_t ping_peak_ms; // the recent worst

    size_t unpaid; // bytes sent that the lockstep has not yet counted against its budget
    int64_t next_challenge_us;
    int64_t next_lobby_us;
    int64_t next_chunks_us;
    bool has_whole_log; // a spectator, of a match that has ended
} Peer;

Peer peer_new(const Endpoint *self, uint64_t token, Address address);

// The key of the packets that go from the host, or to it.
static inline Key peer_key(uint64_t token, bool from_host) {
    return (Key){token, from_host ? 1 : 2};
}

ByteWriter *peer_start_packet(Endpoint *self, const Peer *peer, Packet *packet, PacketKind kind);
void peer_send(Endpoint *self, Peer *peer, Packet *packet);

// The same without counting it as `unpaid`, and perhaps to another address. Returns the size.
size_t peer_send_to(Endpoint *self, const Peer *peer, Address to, Packet *packet);

typedef enum {
    ARRIVAL_FOREIGN, // not from this peer
    ARRIVAL_HANDLED, // a repeat, or about its address
    ARRIVAL_FRESH,   // `body` is at the rest
} Arrival;

// Checks a datagram, times the round trip and follows the peer to a new address.
Arrival peer_receive(Endpoint *self, Peer *peer, Address from, const uint8_t *bytes, size_t size,
                     ByteReader *body);

static inline int32_t peer_silence_ms(const Endpoint *self, const Peer *peer) {
    return us_to_ms(self->now_us - peer->heard_us);
}

// True at most once in `every_ms`, keeping the time of the next in `*next_us`.
static inline bool endpoint_is_due(const Endpoint *self, int64_t *next_us, int32_t every_ms) {
    if (self->now_us < *next_us) {
        return false;
    }
    *next_us = self->now_us + ms_to_us(every_ms);
    return true;
}

#endif
