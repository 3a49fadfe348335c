#include "replay/log.h"

#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
#include "records.h"

enum {
    // Room for the records of any ordinary match, so that playing one allocates nothing.
    RESERVED_BYTES = 32 * 1024
};

static bool reserve(MatchLog *log, size_t more) {
    const size_t needed = log->size + more;
    if (log->bytes != NULL && needed <= log->capacity) {
        return true;
    }
    const size_t capacity = needed + log->size;
    uint8_t *bytes = needed > MAX_LOG_BYTES ? NULL : realloc(log->bytes, capacity);
    if (bytes == NULL) {
        return false;
    }
    log->bytes = bytes;
    log->capacity = min_size(capacity, MAX_LOG_BYTES);
    return true;
}

static bool append(MatchLog *log, const uint8_t *bytes, size_t size) {
    log->failed = log->failed || !reserve(log, size);
    if (!log->failed && size > 0) {
        memcpy(log->bytes + log->size, bytes, size);
        log->size += size;
    }
    return !log->failed;
}

static void write_record(ByteWriter *writer, RecordKind kind, PackBytes payload) {
    const size_t start = frame_begin(writer, kind);
    write_bytes(writer, payload.bytes, payload.size);
    frame_end(writer, start);
}

static bool write_header(MatchLog *log, const Rules *rules, const LogHeader *header,
                         const Text *text, PackBytes looks) {
    if (text->failed ||
        !reserve(log, LOG_SUMMARY_BYTES + text->size + looks.size + RESERVED_BYTES)) {
        return false;
    }
    ByteWriter writer = writer_over(log->bytes, log->capacity);
    frame_write_preamble(&writer, looks.size > 0);
    record_write_header(&writer, rules, header);
    write_record(&writer, RECORD_RULES, pack_bytes_of(text));
    if (looks.size > 0) {
        write_record(&writer, RECORD_LOOKS, looks);
    }
    log->size = writer.size;
    log->header_size = writer.size;
    return true;
}

bool log_start(MatchLog *log, const Rules *rules, PackBytes looks, const LogHeader *header,
               Error *error) {
    *log = (MatchLog){0};
    const char *fault = sim_setup_fault(rules, &header->setup);
    if (fault != NULL) {
        return error_set(error, "the match cannot be set up: %s", fault);
    }
    if (header->delay < 0 || header->delay > MAX_LOG_DELAY) {
        return error_set(error, "the input delay must be from 0 to %d ticks", MAX_LOG_DELAY);
    }
    if (looks.size > MAX_LOOKS_BYTES) {
        return error_set(error, "a log holds at most %d KB of art and sounds",
                         MAX_LOOKS_BYTES / 1024);
    }
    Text text = {0};
    rules_to_text(rules, &text);
    const bool written = write_header(log, rules, header, &text, looks);
    text_free(&text);
    return written || error_set(error, "out of memory");
}

bool log_start_like(MatchLog *log, const uint8_t *bytes, size_t size, Error *error) {
    *log = (MatchLog){.header_size = log_header_size(bytes, size)};
    if (!reserve(log, log->header_size + RESERVED_BYTES)) {
        return error_set(error, "out of memory");
    }
    return append(log, bytes, log->header_size);
}

void log_free(MatchLog *log) {
    free(log->bytes);
    *log = (MatchLog){0};
}

void log_add_tick(MatchLog *log, const Rules *rules, const CommandList *commands,
                  const SimState *after) {
    const bool last = after->phase == PHASE_OVER;
    const bool with_hash = last || after->tick % LOG_HASH_EVERY == 0;
    if (log->ended || (!with_hash && (commands == NULL || commands->count == 0))) {
        return;
    }
    uint8_t bytes[LOG_SUMMARY_BYTES];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    const size_t start = frame_begin(&writer, last ? RECORD_END : RECORD_TICK);
    record_write_step(&writer, commands, after, with_hash);
    if (last) {
        record_write_outcome(&writer, start, rules, after);
    }
    frame_end(&writer, start);
    if (append(log, bytes, writer.size)) {
        log->covered = after->tick;
        log->ended = last;
    }
}

void log_cut(MatchLog *log, Ticks ticks) {
    if (ticks >= log->covered) {
        return;
    }
    LogReader reader = log_reader_start(log->header_size);
    LogTick tick;
    log->covered = 0;
    while (reader.tick < ticks) {
        const size_t offset = reader.offset;
        if (log_read_tick(&reader, log->bytes, log->size, &tick, NULL) != LOG_READ_TICK) {
            break;
        }
        log->covered = reader.offset == offset ? log->covered : reader.tick;
    }
    log->size = reader.offset;
    log->ended = false;
    log->failed = false;
    log->revision++;
}

bool log_replace_header(MatchLog *log, const Rules *rules, const LogHeader *header, Error *error) {
    MatchLog fresh;
    if (!log_start(&fresh, rules, log_looks(log->bytes, log->header_size), header, error)) {
        return false;
    }
    if (!append(&fresh, log->bytes + log->header_size, log->size - log->header_size)) {
        log_free(&fresh);
        return error_set(error, "out of memory");
    }
    fresh.covered = log->covered;
    fresh.ended = log->ended;
    fresh.failed = log->failed;
    fresh.revision = log->revision + 1;
    log_free(log);
    *log = fresh;
    return true;
}

enum {
    MAX_SEAL_BYTES = 32
};

static size_t write_seal(const MatchLog *log, const SimState *state, uint8_t seal[MAX_SEAL_BYTES]) {
    if (log->failed || state->tick <= log->covered) {
        return 0;
    }
    ByteWriter writer = writer_over(seal, MAX_SEAL_BYTES);
    const size_t start = frame_begin(&writer, RECORD_TICK);
    record_write_step(&writer, NULL, state, true);
    frame_end(&writer, start);
    return writer.size;
}

uint8_t *log_sealed_copy(const MatchLog *log, const SimState *state, size_t *size) {
    uint8_t *bytes = malloc(log->size + MAX_SEAL_BYTES);
    if (bytes != NULL) {
        memcpy(bytes, log->bytes, log->size);
        *size = log->size + write_seal(log, state, bytes + log->size);
    }
    return bytes;
}
