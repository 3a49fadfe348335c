// Reads a journal back into a session. A torn last record was never acted on, so it is dropped;
// damage anywhere else could hide a command that was sent, so the journal is refused.
#include <string.h>

#include "base/hash.h"
#include "journal.h"

static bool refuse_damaged(Error *error) {
    return error_set(error, "the journal of the unfinished match is damaged");
}

// A record that a power cut's zeros have spoilt has nothing else from its last byte on.
static bool runs_into_zeros(ByteReader after) {
    return size_before_zeros(after.bytes, after.size) < after.offset;
}

// False at the end. Then `file->failed` says whether it is damaged, and its offset is where the
// whole records stop.
static bool next_record(ByteReader *file, JournalRecord *kind, ByteReader *body) {
    ByteReader ahead = *file;
    const size_t size = read_u32(&ahead);
    const uint8_t *bytes = read_bytes(&ahead, size);
    const uint32_t crc = read_u32(&ahead);
    if (ahead.failed) {
        return false;
    }
    *body = reader_over(bytes, size);
    *kind = (JournalRecord)read_below(body, JOURNAL_LIFE + 1);
    if (body->failed || crc != hash_crc32(0, bytes, size)) {
        file->failed = !runs_into_zeros(ahead);
        return false;
    }
    *file = ahead;
    return true;
}

// Leaves `start` at the rest of the first record.
static bool read_summary(ByteReader *file, ByteReader *start, JournalSummary *summary,
                         Error *error) {
    const uint8_t *magic = read_bytes(file, JOURNAL_MAGIC_SIZE);
    const uint16_t version = read_u16(file);
    if (file->failed || memcmp(magic, JOURNAL_MAGIC, JOURNAL_MAGIC_SIZE) != 0) {
        return refuse_damaged(error);
    }
    if (version != JOURNAL_VERSION) {
        return error_set(error, "the journal has format %d, and this version reads format %d",
                         version, JOURNAL_VERSION);
    }
    JournalRecord kind = JOURNAL_START;
    if (!next_record(file, &kind, start) || kind != JOURNAL_START) {
        return refuse_damaged(error);
    }
    *summary = (JournalSummary){.role = read_flag(start) ? NET_HOST : NET_GUEST};
    read_text(start, summary->opponent, sizeof summary->opponent);
    const size_t note_size = (size_t)read_below(start, NET_NOTE_SIZE);
    const uint8_t *note = read_bytes(start, note_size);
    summary->header_size = read_varint(start);
    summary->header = read_bytes(start, summary->header_size);
    if (start->failed) {
        return refuse_damaged(error);
    }
    memcpy(summary->note, note, note_size);
    return true;
}

bool net_read_journal(const uint8_t *bytes, size_t size, JournalSummary *summary, Error *error) {
    ByteReader file = reader_over(bytes, size);
    ByteReader start;
    return read_summary(&file, &start, summary, error);
}

static Key read_key(ByteReader *reader) {
    const uint64_t low = read_u64(reader);
    return (Key){low, read_u64(reader)};
}

static bool restore_start(NetSession *session, ByteReader *start) {
    NetStatus *status = &session->status;
    session->other = peer_new(&session->self, read_u64(start), (Address){0});
    session->self.life = (uint16_t)(read_u16(start) + 1);
    session->self.secret = read_key(start);
    session->password.set = read_flag(start);
    session->password.key = read_key(start);
    status->terms.locked = session->password.set;
    status->terms.spectators_allowed = read_flag(start);
    session->round.number = read_below(start, INT32_MAX / 2);
    const Ticks tick_limit = read_below(start, INT32_MAX);
    session->tick_limit = session->tick_limit > 0 ? session->tick_limit : tick_limit;
    status->players[0].wins = read_below(start, INT32_MAX / 2);
    status->players[1].wins = read_below(start, INT32_MAX / 2);
    status->draws = read_below(start, INT32_MAX / 2);
    return packet_read_whole(start);
}

static bool restore_command(Schedule *own, ByteReader *body) {
    const Ticks tick = read_tick(body);
    Command command;
    if (!command_read(body, &command) || schedule_find(own, tick + 1) < own->count ||
        own->count - schedule_find(own, tick) >= NET_TICK_COMMANDS || !schedule_reserve(own, 1)) {
        return false;
    }
    schedule_add(own, tick, &command);
    return true;
}

static bool restore_record(NetSession *session, JournalRecord kind, ByteReader *body) {
    Lockstep *lockstep = &session->round.lockstep;
    if (kind == JOURNAL_COMMAND) {
        body->failed |= !restore_command(&lockstep->own, body);
    } else if (kind == JOURNAL_PROMISE) {
        lockstep->promised = read_tick(body);
        lockstep->decided = lockstep->promised;
    } else if (kind == JOURNAL_ADDRESS) {
        session->other.address.ip = read_u32(body);
        session->other.address.port = read_u16(body);
        session->journaled = session->other.address;
    } else if (kind == JOURNAL_LIFE) {
        session->self.life++;
    }
    return kind != JOURNAL_START && packet_read_whole(body);
}

static bool restore_records(NetSession *session, ByteReader *file) {
    JournalRecord kind = JOURNAL_START;
    ByteReader body;
    while (next_record(file, &kind, &body)) {
        if (!restore_record(session, kind, &body)) {
            return false;
        }
    }
    return !file->failed && session->other.address.port != 0;
}

NetSession *net_restore(const NetConfig *config, const NetIo *io, const uint8_t *journal,
                        size_t size, int64_t now_us, Error *error) {
    ByteReader file = reader_over(journal, size);
    ByteReader start;
    JournalSummary summary = {0};
    if (!read_summary(&file, &start, &summary, error)) {
        return NULL;
    }
    NetConfig own_config = *config;
    own_config.role = summary.role;
    NetSession *session = net_create(&own_config, io, now_us);
    if (session == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!restore_start(session, &start) || !restore_records(session, &file)) {
        net_destroy(session);
        refuse_damaged(error);
        return NULL;
    }
    session->restored = true;
    session->status.stage = NET_LOADING;
    session->lobby.revision = session->self.is_host ? (uint32_t)session->self.life << 16U : 0;
    chat_reset(session);
    journal_resume(session, journal, file.offset);
    return session;
}
