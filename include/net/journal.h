// What a program writes before it acts, so that it can go on after a crash. A member, a room and
// each of a room's matches keep one.
//
//     "GRJN", u16 version, and then records: u32 size, u8 kind, a body, u32 CRC-32 of kind and body
#ifndef NET_JOURNAL_H
#define NET_JOURNAL_H

#include "base/text.h"
#include "net/packet.h"

enum {
    JOURNAL_VERSION = 2,
    MAX_JOURNAL_BYTES = 32 * 1024 * 1024,
    JOURNAL_NOTE_SIZE = 512,
};

// Journals hold these numbers.
typedef enum {
    // A member's.
    JOURNAL_PASS,
    JOURNAL_CHOICES,
    JOURNAL_ASSIGNMENT,
    JOURNAL_COMMAND,
    JOURNAL_NOTE,
    // A room's.
    JOURNAL_RULES,
    JOURNAL_MEMBER,
    JOURNAL_CHAIRS,
    JOURNAL_MATCH,
    JOURNAL_TOURNAMENT,
    JOURNAL_ROOM,
    // A match's.
    JOURNAL_TABLE,
    JOURNAL_DECIDERS,
    JOURNAL_STREAMS,
    // A room's again.
    JOURNAL_PACK,
} JournalRecord;

typedef enum {
    JOURNAL_REPLACE,
    JOURNAL_APPEND,
    JOURNAL_REMOVE,
} JournalWrite;

typedef struct {
    void *context;
    // On return the bytes must outlive a killed process. NULL keeps no journal.
    bool (*write)(void *context, int32_t file, JournalWrite write, const uint8_t *bytes,
                  size_t size);
} JournalSink;

// A file's whole contents; {0} for one that is not there.
typedef struct {
    const uint8_t *bytes;
    size_t size;
} JournalBytes;

// Starts as {sink, file}. After a failed write it is removed, since it would tell a wrong story.
typedef struct {
    JournalSink sink;
    int32_t file; // which of the sink's; a member has only 0
    bool kept;
    bool gathering;
    JournalWrite gathered;
    Text bytes;
} Journal;

// The records from either of the first two up to the commit are written in one step, in place of
// the journal or after it.
void journal_begin(Journal *journal);
void journal_gather(Journal *journal);
void journal_commit(Journal *journal);

// Returns the writer for a record's body.
ByteWriter *journal_record_start(Packet *record, JournalRecord kind);

// Does nothing while no journal is kept. The second ends the body with more bytes.
void journal_add(Journal *journal, const Packet *record);
void journal_add_with(Journal *journal, const Packet *record, const uint8_t *more, size_t size);

void journal_remove(Journal *journal);
void journal_free(Journal *journal); // leaves what is written

// Checks the whole of it, and sets `records` for journal_next. A torn last record was never acted
// on, so it is dropped; damage anywhere else could hide what was sent, so it is refused.
bool journal_open(const uint8_t *bytes, size_t size, ByteReader *records, Error *error);
bool journal_next(ByteReader *records, JournalRecord *kind, ByteReader *body);

// Always false.
bool journal_refuse(Error *error);

#endif
