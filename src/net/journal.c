// Writes the journal. restore.c reads it.
#include "journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum {
    SMALL_RECORD = 48,
    START_FIELDS = NET_NOTE_SIZE + 256,
};

// Returns where the record starts, for end_record.
static size_t begin_record(ByteWriter *writer, JournalRecord kind) {
    const size_t start = writer->size;
    write_u32(writer, 0);
    write_u8(writer, (uint8_t)kind);
    return start;
}

static void end_record(ByteWriter *writer, size_t start) {
    const size_t body = start + sizeof(uint32_t);
    ByteWriter size = writer_over(writer->bytes + start, sizeof(uint32_t));
    write_u32(&size, (uint32_t)(writer->size - body));
    write_u32(writer, hash_crc32(0, writer->bytes + body, writer->size - body));
}

void journal_end(NetSession *session) {
    if (session->status.can_rejoin) {
        session->status.can_rejoin = false;
        session->self.io.journal(session->self.io.context, JOURNAL_REMOVE, NULL, 0);
    }
}

// A journal that has missed a record would let a tick be decided twice, so it goes.
static void put(NetSession *session, JournalWrite write, const ByteWriter *writer) {
    const NetIo *io = &session->self.io;
    if (session->status.can_rejoin &&
        (writer->failed || !io->journal(io->context, write, writer->bytes, writer->size))) {
        journal_end(session);
    }
}

static ByteWriter begin_journal(NetSession *session, size_t capacity) {
    session->status.can_rejoin = session->self.io.journal != NULL;
    uint8_t *bytes = session->status.can_rejoin ? malloc(capacity) : NULL;
    if (bytes == NULL) {
        journal_end(session);
    }
    return writer_over(bytes, capacity);
}

static void write_address(ByteWriter *writer, NetSession *session) {
    const size_t start = begin_record(writer, JOURNAL_ADDRESS);
    session->journaled = session->other.address;
    write_u32(writer, session->journaled.ip);
    write_u16(writer, session->journaled.port);
    end_record(writer, start);
}

static void write_block(ByteWriter *writer, const void *bytes, size_t size) {
    write_varint(writer, (uint32_t)size);
    write_bytes(writer, bytes, size);
}

static void write_key(ByteWriter *writer, Key key) {
    write_u64(writer, key.low);
    write_u64(writer, key.high);
}

void journal_start(NetSession *session, const char *note) {
    const NetStatus *status = &session->status;
    const MatchLog *log = session->round.log;
    ByteWriter writer = begin_journal(session, log->header_size + START_FIELDS);
    if (writer.bytes == NULL) {
        return;
    }
    write_bytes(&writer, JOURNAL_MAGIC, JOURNAL_MAGIC_SIZE);
    write_u16(&writer, JOURNAL_VERSION);
    const size_t start = begin_record(&writer, JOURNAL_START);
    write_flag(&writer, session->self.is_host);
    write_text(&writer, session_other_name(session));
    write_block(&writer, note, strlen(note) < NET_NOTE_SIZE ? strlen(note) : 0);
    write_block(&writer, log->bytes, log->header_size);
    write_u64(&writer, session->other.token);
    write_u16(&writer, session->self.life);
    write_key(&writer, session->self.secret);
    write_flag(&writer, session->password.set);
    write_key(&writer, session->password.key);
    write_flag(&writer, status->terms.spectators_allowed);
    write_count(&writer, session->round.number);
    write_count(&writer, session->tick_limit);
    write_count(&writer, status->players[0].wins);
    write_count(&writer, status->players[1].wins);
    write_count(&writer, status->draws);
    end_record(&writer, start);
    write_address(&writer, session);
    put(session, JOURNAL_REPLACE, &writer);
    free(writer.bytes);
}

void journal_resume(NetSession *session, const uint8_t *bytes, size_t size) {
    ByteWriter writer = begin_journal(session, size + SMALL_RECORD);
    if (writer.bytes != NULL) {
        write_bytes(&writer, bytes, size);
        end_record(&writer, begin_record(&writer, JOURNAL_LIFE));
        put(session, JOURNAL_REPLACE, &writer);
        free(writer.bytes);
    }
}

void journal_command(NetSession *session, Ticks tick, const Command *command) {
    uint8_t bytes[SMALL_RECORD];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    const size_t start = begin_record(&writer, JOURNAL_COMMAND);
    write_count(&writer, tick);
    command_write(&writer, command);
    end_record(&writer, start);
    put(session, JOURNAL_APPEND, &writer);
}

void journal_promise(NetSession *session, Ticks tick) {
    uint8_t bytes[SMALL_RECORD];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    const size_t start = begin_record(&writer, JOURNAL_PROMISE);
    write_count(&writer, tick);
    end_record(&writer, start);
    put(session, JOURNAL_APPEND, &writer);
}

void journal_follow_address(NetSession *session) {
    if (session->status.can_rejoin &&
        !addresses_equal(session->journaled, session->other.address)) {
        uint8_t bytes[SMALL_RECORD];
        ByteWriter writer = writer_over(bytes, sizeof bytes);
        write_address(&writer, session);
        put(session, JOURNAL_APPEND, &writer);
    }
}
