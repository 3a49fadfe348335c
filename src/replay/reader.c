#include "replay/reader.h"

#include "records.h"
#include "replay/log.h"
#include "sim/snapshot.h"

LogReader log_reader_start(size_t header_size) {
    return (LogReader){.offset = header_size};
}

void log_reader_promise(LogReader *reader, Ticks ticks) {
    reader->promised = max_i32(reader->promised, min_i32(ticks, MAX_MATCH_TICKS));
}

static LogRead give_quiet_tick(LogReader *reader, LogTick *tick) {
    tick->commands.count = 0;
    tick->has_hash = false;
    tick->hash = 0;
    tick->last = false;
    reader->tick++;
    return LOG_READ_TICK;
}

static bool read_payload(LogRecord *record, Ticks *number, LogTick *tick) {
    tick->last = record->kind == RECORD_END;
    if (!(tick->last || record->kind == RECORD_TICK) ||
        !record_read_step(&record->payload, number, tick)) {
        return false;
    }
    LogSummary outcome;
    if (tick->last && !(tick->has_hash && record_read_outcome(&record->payload, &outcome))) {
        return false;
    }
    return reader_left(&record->payload) == 0;
}

static LogRead report_damage(const LogReader *reader, Error *error) {
    error_set(error, "the replay is damaged after tick %d, at byte %lu", (int)reader->tick,
              (unsigned long)reader->offset);
    return LOG_READ_DAMAGED;
}

LogRead log_read_tick(LogReader *reader, const uint8_t *bytes, size_t size, LogTick *tick,
                      Error *error) {
    if (reader->ended) {
        return frame_is_blank(bytes + reader->offset, size - reader->offset)
                   ? LOG_READ_END
                   : report_damage(reader, error);
    }
    if (reader->tick < reader->quiet) {
        return give_quiet_tick(reader, tick);
    }
    LogRecord record;
    const FrameStatus status = frame_read(bytes, size, reader->offset, &record);
    if (status == FRAME_CUT) {
        return reader->tick < reader->promised ? give_quiet_tick(reader, tick) : LOG_READ_WAIT;
    }
    Ticks number = 0;
    // A hash comes every second, so a longer gap means that records are missing.
    if (status == FRAME_DAMAGED || !read_payload(&record, &number, tick) ||
        number <= reader->tick || number - reader->tick > LOG_HASH_EVERY) {
        return report_damage(reader, error);
    }
    if (number > reader->tick + 1) {
        reader->quiet = number - 1;
        return give_quiet_tick(reader, tick);
    }
    reader->tick = number;
    reader->offset = record.end;
    reader->ended = tick->last;
    return LOG_READ_TICK;
}

bool log_check_tick(const LogTick *tick, const SimState *after, Error *error) {
    if (tick->last != (after->phase == PHASE_OVER) ||
        (tick->has_hash && tick->hash != sim_hash(after))) {
        return error_set(error, "the match does not play as it was recorded, at tick %d",
                         (int)after->tick);
    }
    return true;
}

Ticks log_reader_known(const LogReader *reader, const uint8_t *bytes, size_t size) {
    LogReader ahead = *reader;
    LogTick tick;
    while (log_read_tick(&ahead, bytes, size, &tick, NULL) == LOG_READ_TICK) {
        ahead.tick = max_i32(ahead.tick, ahead.quiet);
    }
    return ahead.tick;
}
