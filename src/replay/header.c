#include "replay/header.h"

#include <string.h>

#include "base/utf8.h"
#include "content/rules_text.h"
#include "records.h"

LogPlayer log_player(PlayerKind kind, const char *name, const char *level) {
    LogPlayer player = {.kind = kind};
    utf8_copy_clean(player.name, sizeof player.name, name);
    utf8_copy_clean(player.level, sizeof player.level, level == NULL ? "" : level);
    return player;
}

bool log_is_consoles(const LogHeader *header) {
    return header->kind == MATCH_TAKE_OVER && strcmp(header->stage, CONSOLE_STAGE) == 0;
}

bool log_side_has_person(const LogHeader *header, Side side) {
    for (int32_t seat = (int32_t)side; seat < header->setup.seat_count; seat += SIDE_COUNT) {
        if (header->players[seat].kind == PLAYER_PERSON) {
            return true;
        }
    }
    return false;
}

typedef struct {
    LogRecord rules;
    LogRecord looks; // without a payload in a plain log
    size_t end;
} HeaderRecords;

static bool read_record(const uint8_t *bytes, size_t size, RecordKind kind, LogRecord *record,
                        size_t *offset, Error *error) {
    const FrameStatus status = frame_read(bytes, size, *offset, record);
    if (status == FRAME_CUT) {
        return error_set(error, "the replay is cut short before its first tick");
    }
    if (status == FRAME_DAMAGED || record->kind != kind || record->end > MAX_LOG_HEADER_BYTES ||
        (kind == RECORD_LOOKS &&
         (record->payload.size == 0 || record->payload.size > MAX_LOOKS_BYTES))) {
        return error_set(error, "the %s in the replay are damaged",
                         kind == RECORD_RULES ? "rules" : "art and sounds");
    }
    *offset = record->end;
    return true;
}

// Checks the records of the rules and the looks without parsing them.
static bool read_records(const uint8_t *bytes, size_t size, LogHeader *header,
                         HeaderRecords *records, Error *error) {
    LogSummary summary;
    *records = (HeaderRecords){0};
    if (!record_read_header(bytes, size, &summary, &records->end, error)) {
        return false;
    }
    *header = summary.header;
    return read_record(bytes, size, RECORD_RULES, &records->rules, &records->end, error) &&
           (!summary.has_looks ||
            read_record(bytes, size, RECORD_LOOKS, &records->looks, &records->end, error));
}

size_t log_header_size(const uint8_t *bytes, size_t size) {
    LogHeader header;
    HeaderRecords records;
    return read_records(bytes, size, &header, &records, NULL) ? records.end : 0;
}

PackBytes log_looks(const uint8_t *bytes, size_t size) {
    LogHeader header;
    HeaderRecords records;
    return read_records(bytes, size, &header, &records, NULL)
               ? (PackBytes){records.looks.payload.bytes, records.looks.payload.size}
               : (PackBytes){0};
}

bool log_read_header(const uint8_t *bytes, size_t size, LogHeader *header, Rules *rules,
                     Error *error) {
    if (size > MAX_LOG_BYTES) {
        return error_set(error, "the replay is larger than %d MB", MAX_LOG_BYTES / 1024 / 1024);
    }
    HeaderRecords records;
    if (!read_records(bytes, size, header, &records, error)) {
        return false;
    }
    Error cause;
    if (!rules_from_text(records.rules.payload.bytes, records.rules.payload.size, rules, &cause)) {
        return error_set(error, "the replay's rules may be from a newer Glyph Royale: %s",
                         cause.message);
    }
    const char *fault = sim_setup_fault(rules, &header->setup);
    return fault == NULL || error_set(error, "the replay's set-up is impossible: %s", fault);
}
