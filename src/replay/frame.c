#include "frame.h"

#include <string.h>

#include "base/fixed.h"
#include "base/hash.h"
#include "base/version.h"

static const char magic[] = "GLYPHLOG";

enum {
    MAGIC_BYTES = sizeof magic - 1,
};

void frame_write_preamble(ByteWriter *writer, bool has_looks) {
    write_bytes(writer, magic, MAGIC_BYTES);
    write_u32(writer, has_looks ? LOG_VERSION : PLAIN_LOG_VERSION);
    write_u32(writer, hash_crc32(0, writer->bytes, writer->size));
}

bool frame_read_preamble(const uint8_t *bytes, size_t size, bool *has_looks, Error *error) {
    if (size == 0) {
        return error_set(error, "the replay is empty");
    }
    if (memcmp(bytes, magic, min_size(size, MAGIC_BYTES)) != 0) {
        return error_set(error, "this is not a Glyph Royale replay");
    }
    ByteReader reader = reader_over(bytes, size);
    read_bytes(&reader, MAGIC_BYTES);
    const uint32_t version = read_u32(&reader);
    const uint32_t crc = read_u32(&reader);
    if (reader.failed) {
        return error_set(error, "the replay is cut short before its first tick");
    }
    if (version == 0 || crc != hash_crc32(0, bytes, PREAMBLE_BYTES - sizeof crc)) {
        return error_set(error, "the replay's header is damaged");
    }
    if (version > LOG_VERSION) {
        return error_set(error,
                         "the replay is from a newer Glyph Royale: it has format %lu, and version "
                         "%s reads format %d",
                         (unsigned long)version, GAME_VERSION, LOG_VERSION);
    }
    *has_looks = version > PLAIN_LOG_VERSION;
    return true;
}

static uint8_t head_check(const uint8_t *head) {
    return (uint8_t)(head[0] ^ head[1] ^ head[2] ^ head[3]);
}

size_t frame_begin(ByteWriter *writer, RecordKind kind) {
    const size_t start = writer->size;
    write_u8(writer, (uint8_t)kind);
    write_u32(writer, 0);
    return start;
}

void frame_end(ByteWriter *writer, size_t start) {
    if (writer->failed) {
        return;
    }
    uint8_t *head = writer->bytes + start;
    ByteWriter length = writer_over(head + 1, sizeof(uint32_t));
    write_u32(&length, (uint32_t)(writer->size - start - FRAME_HEAD_BYTES));
    head[4] = head_check(head);
    write_u32(writer, hash_crc32(0, head, writer->size - start));
}

bool frame_is_blank(const uint8_t *bytes, size_t size) {
    return size <= LONGEST_BLANK_TAIL && size_before_zeros(bytes, size) == 0;
}

// Zeros spoilt what ends at `end` if they start within it. Fewer than four could be chance.
static FrameStatus spoilt(const uint8_t *bytes, size_t size, size_t end) {
    const size_t from = min_size(end - 1, size - FRAME_TAIL_BYTES);
    return frame_is_blank(bytes + from, size - from) ? FRAME_CUT : FRAME_DAMAGED;
}

FrameStatus frame_read(const uint8_t *bytes, size_t size, size_t offset, LogRecord *record) {
    if (offset > size || size - offset < FRAME_HEAD_BYTES) {
        return FRAME_CUT;
    }
    const uint8_t *head = bytes + offset;
    if (head[4] != head_check(head) || head[0] == 0) {
        return spoilt(bytes, size, offset + FRAME_HEAD_BYTES);
    }
    ByteReader reader = reader_over(head, size - offset);
    record->kind = read_u8(&reader);
    const size_t length = read_u32(&reader) & 0xFFFFFFU;
    record->payload = reader_over(read_bytes(&reader, length), length);
    const uint32_t crc = read_u32(&reader);
    if (reader.failed) {
        return FRAME_CUT;
    }
    record->end = offset + reader.offset;
    return crc == hash_crc32(0, head, FRAME_HEAD_BYTES + length) ? FRAME_WHOLE
                                                                 : spoilt(bytes, size, record->end);
}
