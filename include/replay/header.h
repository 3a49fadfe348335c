// What a log says about its match before the first tick. docs/formats.md has the bytes.
#ifndef REPLAY_HEADER_H
#define REPLAY_HEADER_H

#include "base/error.h"
#include "content/pack.h"
#include "sim/sim.h"

enum {
    PLAIN_LOG_VERSION = 1,
    LOG_VERSION = 2,       // of a log that has looks
    PLAYER_NAME_SIZE = 64, // bytes, with the NUL
    MAX_LOG_DELAY = 255,
    MAX_LOG_BYTES = 16 * 1024 * 1024,
    MAX_LOG_HEADER_BYTES = 2 * 1024 * 1024,
};

#define REPLAY_EXTENSION ".glyphreplay"

// Logs hold the numbers of these two enums.
typedef enum {
    PLAYER_PERSON, // at this machine
    PLAYER_BOT,
    PLAYER_PEER, // every person of a network match, so that all its logs are the same
} PlayerKind;

typedef enum {
    MATCH_ORDINARY,
    MATCH_LADDER,
    MATCH_PUZZLE,
    MATCH_TUTORIAL,
    MATCH_SANDBOX,
    MATCH_TAKE_OVER,
    MATCH_EXPEDITION,
    MATCH_EXPEDITION_PUZZLE,
} MatchKind;

enum {
    MATCH_KIND_COUNT = MATCH_EXPEDITION_PUZZLE + 1
};

// A script ends these, before the match itself has a result.
static inline bool match_kind_is_taught(MatchKind kind) {
    return kind == MATCH_TUTORIAL || kind == MATCH_PUZZLE || kind == MATCH_EXPEDITION_PUZZLE;
}

// A run hangs on these. They are not restarted, rewound, handed to another player or offered by
// Continue.
static inline bool match_kind_has_one_try(MatchKind kind) {
    return kind == MATCH_EXPEDITION || kind == MATCH_EXPEDITION_PUZZLE;
}

#define ONE_TRY_REFUSAL "an Expedition gives one try at each battle"

typedef struct {
    PlayerKind kind;
    char name[PLAYER_NAME_SIZE];
    char level[ID_SIZE]; // a bot's, as bot_level_name gives it
} LogPlayer;

typedef struct {
    SimSetup setup;
    uint64_t seed; // dealt the set-up, and seeds the bots
    int64_t date;  // seconds since 1970, UTC
    Ticks delay;   // the network's input delay; 0 offline
    bool network;
    MatchKind kind;
    char stage[ID_SIZE]; // which opponent or puzzle
    LogPlayer players[MAX_SEATS];
} LogHeader;

// The one rule for every reader of a log. A network match or an Expedition's battle without a
// result may still be under way, so only its field is shown: no hand, deck, elixir, seed or
// statistics. Nor can a reader play on, which would give those away.
static inline bool log_is_secret(const LogHeader *header, Result result) {
    return (header->network || header->kind == MATCH_EXPEDITION) && result == RESULT_NONE;
}

#define SECRET_MATCH "an unfinished network match or Expedition battle"
#define LOG_SECRET_REFUSAL SECRET_MATCH " can be watched, but not played on"

// A match in which the console acted for a bot, or changed a seat, has been taken over by it. So it
// counts for nothing, in 1.0 as well.
#define CONSOLE_STAGE "console"
bool log_is_consoles(const LogHeader *header);

// Whether a person at this machine has one of its seats.
bool log_side_has_person(const LogHeader *header, Side side);

// Names are cleaned and cut to fit. `level` is NULL unless `kind` is PLAYER_BOT.
LogPlayer log_player(PlayerKind kind, const char *name, const char *level);

// The size of the header at the start of `bytes`, or 0 while it is not all there or is damaged.
size_t log_header_size(const uint8_t *bytes, size_t size);

// The art, the sound and the mods' names that the header has, in place and unchecked. None for a
// match of the built-in data.
PackBytes log_looks(const uint8_t *bytes, size_t size);

// Reads and checks the header, and the rules in it. `bytes` may go on past the header.
bool log_read_header(const uint8_t *bytes, size_t size, LogHeader *header, Rules *rules,
                     Error *error);

#endif
