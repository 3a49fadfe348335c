// A dedicated server: a front desk and many rooms behind one transport, told apart by the room's
// number in each address. It is handed datagrams and the time, and knows no socket or file.
// docs/server.md explains its limits.
#ifndef NET_DEDICATED_H
#define NET_DEDICATED_H

#include "net/desk.h"

enum {
    DEDICATED_FILES = ROOM_JOURNALS + 1, // of a room: its journals, and then the desk's card of it

    DEFAULT_ROOMS = 320,
    MAX_ROOMS = 4000,
    DEFAULT_ROOMS_PER_ADDRESS = 8,
    DEFAULT_DISK_MB = 1024,
    DEFAULT_SEAT_COMMANDS = 10000,
    ROOM_DISK_MB = 32,
    // Each room may always run one match, and parties share the further ones.
    ROOMS_PER_FURTHER_MATCH = 4,
    EMPTY_ROOM_MS = 10 * 60 * 1000,

    DESK_VISITS = 64,
    DESK_VISITS_PER_ADDRESS = 16,

    // After this much work a room starts no further datagram or tick until its next turn.
    TURN_US = 2000,
    INBOX_BYTES = 64 * 1024, // of datagrams that wait for a room's turn
    LOG_BURST = 100,         // lines about one room, and then
    LOG_LINES_PER_SECOND = 5,
};

typedef struct {
    const Rules *rules; // of Quick matches, and of rooms that bring the same; not copied
    PackBytes pack;     // of those rules, for Quick matches
    int32_t rooms;
    int32_t rooms_per_address;
    int32_t disk_mb;
    int32_t seat_commands; // in one match
    uint32_t public_ip;    // for invites, or 0
} DedicatedOptions;

typedef struct {
    const Transport *transport;
    void *context;

    // As a JournalSink's.
    bool (*write)(void *context, uint16_t room, int32_t file, JournalWrite write,
                  const uint8_t *bytes, size_t size, Error *error);
    void (*log)(void *context, const Message *line);
    int64_t (*date)(void *context); // seconds since 1970

    // Unlike the time that an update is handed, this runs on during one.
    int64_t (*stopwatch_us)(void *context);
} DedicatedServices;

typedef struct Dedicated Dedicated;

// NULL when memory runs out.
Dedicated *dedicated_create(const DedicatedOptions *options, const DedicatedServices *services,
                            int64_t now_us);

// Without a word to anyone, as in a crash. May be NULL.
void dedicated_destroy(Dedicated *server);

// Takes up a room whose files were last written `age_ms` ago, and logs what came of it. Files that
// cannot be read stay as they are, and so their number is not given out; `files` is NULL if the
// caller could not read them.
void dedicated_restore(Dedicated *server, uint16_t room, const JournalBytes files[DEDICATED_FILES],
                       int32_t age_ms, int64_t now_us);

// Call it every few milliseconds, and again at once if it returns true: then a room has been put
// off.
bool dedicated_update(Dedicated *server, int64_t now_us);

// Tells every member to wait for a restart.
void dedicated_close(Dedicated *server);

typedef struct {
    int32_t rooms, programs, matches;
    int64_t disk_bytes;
} DedicatedCensus;

DedicatedCensus dedicated_census(const Dedicated *server);

#endif
