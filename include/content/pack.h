// Modified data as bytes: what a host hands its guests, and what a log keeps of its art and sound.
// docs/formats.md has the layout.
//
// A pack holds each part flattened, as the host loaded it, so its reader lays nothing over its own
// built-in data. The mods' own files follow, for whoever wants to keep them. A log's *looks* are a
// pack with only the art, the sound and the mods' names. Data that is not modified has no pack.
#ifndef CONTENT_PACK_H
#define CONTENT_PACK_H

#include "base/bytes.h"
#include "content/data.h"
#include "sim/rules.h"

enum {
    PACK_VERSION = 1,
    MAX_PACK_BYTES = 1024 * 1024,
    MAX_LOOKS_BYTES = 256 * 1024, // a log's whole looks
    MOD_LIST_BYTES = 128,         // the most that a ModList takes in a packet
};

// Someone else's bytes; {0} for none.
typedef struct {
    const uint8_t *bytes;
    size_t size;
} PackBytes;

static inline PackBytes pack_bytes_of(const Text *text) {
    return (PackBytes){(const uint8_t *)text->bytes, text->size};
}

bool pack_bytes_equal(PackBytes a, PackBytes b);
uint64_t pack_hash(PackBytes pack); // 0 for none

// Packs hold the numbers of these two enums.
typedef enum {
    PACK_RULES,
    PACK_ART,
    PACK_SOUND,
    PACK_DECKS,
    PACK_DEMOS,
} PackPart;

// Why something was left out.
typedef enum {
    GAP_NONE,
    GAP_TOO_LARGE,
    GAP_FAULTY,
} PackGap;

enum {
    PACK_PART_COUNT = PACK_DEMOS + 1
};

typedef struct {
    char id[MOD_NAME_SIZE];
    char name[MOD_NAME_SIZE];
    PackBytes files; // none in a log's looks, and for a mod that is too large
} PackedMod;

// It points into the bytes that it was read from. Starts as {0}, which is the built-in data.
typedef struct {
    bool replaced;                    // the data below the mods is a modified copy
    PackGap looks_gap;                // then it has no art and no sound
    PackBytes parts[PACK_PART_COUNT]; // INI text; none stands for the built-in
    int32_t mod_count;
    PackedMod mods[MAX_MODS];
} Pack;

// Reads the frame alone, which is all that a server needs, and leaves {0} after a failure.
bool pack_read(PackBytes bytes, Pack *pack, Error *error);

// Both add nothing for a pack of nothing. To keep within `limit` the first leaves out the mods'
// files from the largest on, then the demonstrations, the looks and the decks; never the rules.
void pack_write(const Pack *pack, size_t limit, Text *bytes);
void pack_write_looks(const Pack *pack, Text *bytes);

// The pack of a source that `rules` were loaded from. Art or sound with a fault is left out.
void pack_make(DataSource source, const Rules *rules, Text *bytes);

// One of its mods, with its paths and limits checked. NULL after a failure.
Mod *pack_open_mod(const Pack *pack, int32_t index, Error *error);

// Which mods are on, for lists of games. Starts as {0}.
typedef struct {
    bool replaced;
    int32_t count;
    int32_t named; // the first so many; a packet may have had no room for the rest
    char names[MAX_MODS][MOD_NAME_SIZE];
} ModList;

ModList mod_list_of(const Pack *pack);

// As many names as fit in `room` bytes, which is at least 3.
void mod_list_write(ByteWriter *writer, const ModList *list, size_t room);
void mod_list_read(ByteReader *reader, ModList *list);

// "Mod: Yeti", "Mods: Yeti, Frost +3" or "Custom data", within `columns` characters where that can
// be done by naming fewer. Empty for the built-in data.
Message mod_list_words(const ModList *list, int32_t columns);

#endif
