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

// Reads as far as the rules' record, and checks that without parsing it.
static bool read_records(const uint8_t *bytes, size_t size, LogHeader *header, LogRecord *rules,
                         Error *error) {
    LogSummary summary;
    size_t offset = 0;
    if (!record_read_header(bytes, size, &summary, &offset, error)) {
        return false;
    }
    *header = summary.header;
    const FrameStatus status = frame_read(bytes, size, offset, rules);
    if (status == FRAME_CUT) {
        return error_set(error, "the replay is cut short before its first tick");
    }
    if (status == FRAME_DAMAGED || rules->kind != RECORD_RULES ||
        rules->end > MAX_LOG_HEADER_BYTES) {
        return error_set(error, "the rules in the replay are damaged");
    }
    return true;
}

size_t log_header_size(const uint8_t *bytes, size_t size) {
    LogHeader header;
    LogRecord rules = {0};
    return read_records(bytes, size, &header, &rules, NULL) ? rules.end : 0;
}

bool log_read_header(const uint8_t *bytes, size_t size, LogHeader *header, Rules *rules,
                     Error *error) {
    if (size > MAX_LOG_BYTES) {
        return error_set(error, "the replay is larger than %d MB", MAX_LOG_BYTES / 1024 / 1024);
    }
    LogRecord record = {0};
    if (!read_records(bytes, size, header, &record, error)) {
        return false;
    }
    Error cause;
    if (!rules_from_text(record.payload.bytes, record.payload.size, rules, &cause)) {
        return error_set(error, "the replay's rules may be from a newer Glyph Royale: %s",
                         cause.message);
    }
    const char *fault = sim_setup_fault(rules, &header->setup);
    return fault == NULL || error_set(error, "the replay's set-up is impossible: %s", fault);
}
