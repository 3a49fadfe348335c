// The packets between strangers: u8 kind, a body, and a u64 checksum, which is SipHash under a
// public key. A request is padded to the size of its answer, so a forged address gains nothing.
//
// Every protocol keeps the fields before the bar as they are, so that any two releases list each
// other and name the mismatch.
//
//     PROBE      u64 nonce, u32 time, padding |
//     ANNOUNCE   u64 nonce, u32 time, versions, announcement | its ModList, if it has a pack
//     HELLO      u64 nonce, padding |
//     CHALLENGE  u64 nonce, u64 cookie, versions | the room's key, locked, throttled, padding
//     JOIN       u64 nonce, u64 cookie, versions | see connection/handshake.h
//     VERDICT    u64 nonce | likewise
//     CALL       | the room's key, padding
#ifndef NET_GREETING_H
#define NET_GREETING_H

#include "base/error.h"
#include "net/packet.h"
#include "replay/header.h"

enum {
    NET_PROTOCOL_VERSION = 2,
    PROBE_SIZE = 224,
    SHORT_HELLO_SIZE = 64, // protocol 1's, which gets a CHALLENGE as far as the bar
    HELLO_SIZE = 96,
    // To find a room that has moved. A CALL is as large, and so is the CHALLENGE; no JOIN is
    // larger.
    LONG_HELLO_SIZE = 184,
    VERSION_TEXT_SIZE = 24,
};

// Packets hold the numbers of these two enums.
typedef enum {
    GREETING_PROBE = 1,
    GREETING_ANNOUNCE,
    GREETING_HELLO,
    GREETING_CHALLENGE,
    GREETING_JOIN,
    GREETING_VERDICT,
    GREETING_CALL = 16, // a host that is back tells a member where it is; 7 to 15 were protocol 1's
} GreetingKind;

typedef enum {
    GAME_OPEN, // a seat is free
    GAME_FULL,
    GAME_PLAYING,
} GameState;

// Returns the writer for its body.
ByteWriter *greeting_start(Packet *packet, GreetingKind kind);

// Pads it with zeros to at least `size` bytes in all, and adds the checksum.
void greeting_finish(Packet *packet, size_t size);

// The same, and sends it.
void greeting_send(Packet *packet, size_t size, NetPath to);

// The kind, with `body` set to what follows it, or 0 if the checksum is wrong.
int32_t greeting_open(const NetDatagram *datagram, ByteReader *body);

// u16 protocol, u16 engine, the game's version as text.
typedef struct {
    uint16_t protocol;
    uint16_t engine;
    char game[VERSION_TEXT_SIZE];
} Versions;

void versions_write_ours(ByteWriter *writer);
Versions versions_read(ByteReader *reader);
bool versions_match_ours(const Versions *theirs);

// "WHO has version 1.1 (protocol 2, engine 1); you have ...".
Message versions_explain(const char *who, const Versions *theirs);

// In this order.
typedef struct {
    uint64_t id; // the same through each of a host's addresses
    GameState state;
    bool locked;
    bool spectators_allowed;
    char name[PLAYER_NAME_SIZE];
    char mode_id[ID_SIZE];
    char mode[TITLE_SIZE];
    ModList mods; // after the bar
} Announcement;

// It names as many mods as keep the packet within PROBE_SIZE.
void announcement_write(ByteWriter *writer, const Announcement *announcement);
Announcement announcement_read(ByteReader *reader);

#endif
